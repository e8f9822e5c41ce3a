import type { Table, Tally } from "../bindings";
import { t } from "../messages";
import { KINDS } from "./state/results";

/** Each student's errors per 100 words, from one assignment to the next, all on one scale. */
export function Progress({ tables }: { tables: Table[] }) {
  const rows = tables.flatMap((table) => table.rows);
  const students = [...new Map(rows.map(({ student, label }) => [student, label]))];
  students.sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true }));
  const most = Math.max(1, ...rows.map(({ tally }) => rate(tally) ?? 0));

  return (
    <div class="scrolled history">
      <table>
        <caption>
          {t("class-progress-about")}
          {KINDS.map((kind) => (
            <span key={kind} class={kind}>
              <i /> {t(`kind-${kind}`)}
            </span>
          ))}
        </caption>
        <thead>
          <tr>
            <th>{t("report-student")}</th>
            <th>{t("class-trend")}</th>
            {tables.map(({ assignment, title }) => (
              <th key={assignment}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Series
            label={t("report-whole-class")}
            most={most}
            cells={tables.map(({ total }) => ({ tally: total }))}
          />
          {students.map(([id, label]) => (
            <Series
              key={id}
              label={label}
              most={most}
              cells={tables.map((table) => table.rows.find(({ student }) => student === id) ?? {})}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

const rate = (tally?: Tally | null) => (tally ? Number(tally.errors.rate) : undefined);

interface Props {
  label: string;
  most: number;
  cells: { tally?: Tally | null; problem?: string | null }[];
}

function Series({ label, most, cells }: Props) {
  const points = cells.flatMap(({ tally }, at) => {
    const x = 4 + (72 * at) / Math.max(cells.length - 1, 1);
    return tally ? [{ x, y: 24 - (20 * (rate(tally) ?? 0)) / most }] : [];
  });
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>
        <svg width={80} height={28} aria-hidden="true">
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
          {points.map(({ x, y }) => (
            <circle key={x} cx={x} cy={y} r={2.5} />
          ))}
        </svg>
      </td>
      {cells.map(({ tally, problem }) => (
        <td title={problem ?? undefined}>
          {tally ? (
            <div class="stack">
              <b>{tally.errors.rate}</b>
              <span>
                {tally.kinds.map((it, at) => (
                  <i
                    class={KINDS[at]}
                    title={`${t(`kind-${KINDS[at]}`)} ${it.rate}`}
                    style={{ width: `${(100 * Number(it.rate)) / most}%` }}
                  />
                ))}
              </span>
            </div>
          ) : (
            <small>{problem ? t("class-not-checked") : "–"}</small>
          )}
        </td>
      ))}
    </tr>
  );
}
