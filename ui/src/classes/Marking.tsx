import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../components/IconButton";
import { t } from "../messages";
import { Essay } from "./Essay";
import { onMarkingKey } from "./keys";
import { MarkPanel } from "./MarkPanel";
import { act, openEssay, rows, script, student, turnPage } from "./state/marking";

export function Marking() {
  useEffect(() => void act(), [student.value, rows.value]);
  useEffect(() => {
    addEventListener("keydown", onMarkingKey);
    return () => removeEventListener("keydown", onMarkingKey);
  }, []);

  const shown = script.value;
  const at = rows.value.findIndex((row) => row.student === student.value) + 1;
  return (
    <div class="marking">
      <header>
        <IconButton
          icon={ChevronLeft}
          label={t("class-previous")}
          shortcut="P"
          onClick={() => turnPage(-1)}
        />
        <select
          aria-label={t("report-student")}
          value={student.value}
          onChange={({ currentTarget }) => openEssay(Number(currentTarget.value))}
        >
          {rows.value.map((row) => (
            <option key={row.student} value={row.student}>
              {row.label}
            </option>
          ))}
        </select>
        <IconButton
          icon={ChevronRight}
          label={t("class-next")}
          shortcut="N"
          onClick={() => turnPage(1)}
        />
        <span>
          {at} / {rows.value.length}
        </span>
        {shown?.row.tally && (
          <span class="tally">
            {t("report-word-count", { count: shown.row.tally.words })} ·{" "}
            {t("report-error-count", { count: shown.row.tally.errors.count })}
          </span>
        )}
      </header>
      {shown?.row.problem && <p class="start problem">{shown.row.problem}</p>}
      {shown?.row.tally && (
        <>
          <Essay key={shown.row.student} script={shown} />
          <MarkPanel script={shown} />
        </>
      )}
    </div>
  );
}
