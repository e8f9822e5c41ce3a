import { ArrowDown, ArrowUp, Check, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Assignment, Count, Row, Table, Tally } from "../bindings";
import { IconButton } from "../components/IconButton";
import { t } from "../messages";
import { Intake } from "./Intake";
import { openEssay } from "./state/marking";
import { showDialog } from "./state/register";
import { KINDS } from "./state/results";

/** Each column of numbers: the id of its heading, and what it is sorted by. */
const COLUMNS: [string, (tally: Tally) => number][] = [
  ["report-words", ({ words }) => words],
  ...KINDS.map((kind, at): (typeof COLUMNS)[number] => [
    `kind-${kind}`,
    ({ kinds, words }) => (kinds[at]?.count ?? 0) / words,
  ]),
  ["report-errors", ({ errors, words }) => errors.count / words],
  ["class-to-review", ({ undecided }) => undecided],
];

const BY_NAME = "report-student";

export function Essays({ assignment, table }: { assignment: Assignment; table: Table }) {
  const [order, setOrder] = useState({ by: BY_NAME, sign: 1 });
  const measure = COLUMNS.find(([id]) => id === order.by)?.[1];
  const compare = (a: Row, b: Row) => {
    if (!measure) return order.sign * (table.rows.indexOf(a) - table.rows.indexOf(b));
    // An essay that was not checked is neither the best nor the worst.
    if (!a.tally || !b.tally) return Number(!a.tally) - Number(!b.tally);
    return order.sign * (measure(a.tally) - measure(b.tally));
  };
  const heading = (id: string) => {
    const isSorted = id === order.by;
    const sign = isSorted ? -order.sign : id === BY_NAME ? 1 : -1;
    const [Arrow, sort] =
      order.sign > 0 ? [ArrowUp, "ascending" as const] : [ArrowDown, "descending" as const];
    return (
      <th key={id} class={id.replace("kind-", "")} aria-sort={isSorted ? sort : undefined}>
        <button type="button" class="quiet" onClick={() => setOrder({ by: id, sign })}>
          {t(id)}
          {isSorted && <Arrow size={13} />}
        </button>
      </th>
    );
  };

  return (
    <div class="scrolled essays">
      <Intake assignment={assignment} isFirst={table.rows.length === 0} />
      {table.rows.length > 0 && (
        <>
          <table>
            <caption>{t("report-table-about")}</caption>
            <thead>
              <tr>{[BY_NAME, ...COLUMNS.map(([id]) => id)].map(heading)}</tr>
            </thead>
            <tbody>
              {table.rows.toSorted(compare).map((row) => (
                <Student key={row.student} row={row} />
              ))}
            </tbody>
            {table.total && (
              <tfoot>
                <tr>
                  <th scope="row">{t("report-whole-class")}</th>
                  <Counts tally={table.total} />
                </tr>
              </tfoot>
            )}
          </table>
          {table.absent.length > 0 && (
            <p class="absent">
              {t("report-absent")}: {table.absent.join(", ")}
            </p>
          )}
          <p class="limits">
            {t("class-counting")} {t("report-limits")}
          </p>
        </>
      )}
    </div>
  );
}

function Student({ row }: { row: Row }) {
  const { student, label, file, earlier, tally, problem } = row;
  return (
    <tr>
      <th scope="row">
        <div>
          <button type="button" class="link" onClick={() => openEssay(student)}>
            {label}
          </button>
          <small title={[file, ...earlier].join("\n")}>
            {file || t("class-pasted")}
            {earlier.length > 0 && ` · ${t("report-earlier", { count: earlier.length })}`}
          </small>
          <IconButton
            icon={Pencil}
            label={t("class-edit-student", { name: label })}
            onClick={() => showDialog({ name: "student", row })}
          />
        </div>
      </th>
      {tally ? (
        <Counts tally={tally} />
      ) : (
        <td class="problem" colSpan={COLUMNS.length}>
          {problem}
        </td>
      )}
    </tr>
  );
}

function Counts({ tally }: { tally: Tally }) {
  const cell = ({ rate, count }: Count) => (
    <td class={count === 0 ? "none" : ""}>
      {rate} <small>({count})</small>
    </td>
  );
  return (
    <>
      <td>{tally.words}</td>
      {[...tally.kinds, tally.errors].map(cell)}
      <td>{tally.undecided || <Check size={15} aria-label={t("class-reviewed")} />}</td>
    </>
  );
}
