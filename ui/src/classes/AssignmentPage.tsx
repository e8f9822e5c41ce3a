import { NotebookPen, Pencil, Send, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Assignment, commands } from "../bindings";
import { IconButton } from "../components/IconButton";
import { Segments } from "../components/Segments";
import { t } from "../messages";
import { isLoading, loaded } from "../state/model";
import { language } from "../state/preferences";
import { attempt } from "../state/prompts";
import { Essays } from "./Essays";
import { Marking } from "./Marking";
import { Patterns } from "./Patterns";
import { Progress } from "./Progress";
import { settled } from "./state/marking";
import { classes, showDialog } from "./state/register";
import { history, progress, recount, report, running, TABS, tab, written } from "./state/results";

export function AssignmentPage({ assignment }: { assignment: Assignment }) {
  const count = () => settled().then(() => recount(assignment.id, tab.value === "progress"));
  useEffect(() => {
    if (!isLoading.value) void count();
  }, [assignment.id, classes.value, tab.value, language.value, loaded.value, isLoading.value]);

  const isBusy = running.value > 0 || isLoading.value;
  // The page that asks for essays goes as soon as the first are being checked.
  const isFilling = isBusy && progress.value[1] > 0 && report.value?.table.rows.length === 0;
  const [counted, tables] = [isFilling ? undefined : report.value, history.value];
  const hasCounts = Boolean(counted?.table.total);
  return (
    <div class="assignment" aria-busy={isBusy}>
      <header>
        <h1>{assignment.title}</h1>
        <IconButton
          icon={Pencil}
          label={t("class-question-title")}
          onClick={() => showDialog({ name: "question" })}
        />
        <button
          type="button"
          disabled={!hasCounts}
          onClick={() => showDialog({ name: "worksheet" })}
        >
          <NotebookPen size={15} />
          {t("report-worksheet")}
        </button>
        <button
          type="button"
          class="primary"
          disabled={!hasCounts}
          onClick={() => showDialog({ name: "hand-back" })}
        >
          <Send size={15} />
          {t("class-hand-back-title")}
        </button>
      </header>
      <div class="under">
        <Segments
          label={assignment.title}
          options={TABS}
          chosen={tab.value}
          name={(it) => t(`class-tab-${it}`)}
          onChoose={(it) => {
            tab.value = it;
          }}
        />
        {isBusy && <Checking />}
      </div>
      <Written />
      {!counted ? (
        !isBusy && (
          <div class="start unchecked">
            <p>{t("class-unchecked")}</p>
            <button type="button" class="primary" onClick={count}>
              {t("class-check")}
            </button>
          </div>
        )
      ) : tab.value === "progress" ? (
        tables && <Progress tables={tables} />
      ) : tab.value === "essays" || counted.table.rows.length === 0 ? (
        <Essays assignment={assignment} table={counted.table} />
      ) : tab.value === "mark" ? (
        <Marking />
      ) : (
        <Patterns report={counted} />
      )}
    </div>
  );
}

function Checking() {
  const [done, total] = progress.value;
  return (
    <div class="checking" role="status">
      {total > 0 ? t("class-checking", { done, total }) : t("panel-checking")}
      <progress max={total || 1} value={done} />
      <button type="button" class="link" onClick={() => commands.cancelChecks()}>
        {t("class-stop")}
      </button>
    </div>
  );
}

function Written() {
  const close = () => {
    written.value = undefined;
  };
  if (!written.value) return null;
  return (
    <div class="offer written" role="status">
      <p>
        {t("class-written")} <code>{written.value}</code>
      </p>
      <button type="button" onClick={() => attempt(commands.openWritten())}>
        {t("open")}
      </button>
      <IconButton icon={X} label={t("close")} onClick={close} />
    </div>
  );
}
