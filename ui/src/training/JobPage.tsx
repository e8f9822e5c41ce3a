import { Pause, Play } from "lucide-preact";
import { commands, type Job } from "../bindings";
import { t } from "../messages";
import { attempt } from "../state/prompts";
import { Chart } from "./Chart";
import { duration } from "./format";
import { cancelJob } from "./state";

export function JobPage({ job }: { job: Job }) {
  const { name, state, progress, losses, validations } = job;
  const isRunning = state.kind === "running";
  const seconds = isRunning ? progress?.secondsLeft : undefined;
  const stage = t(progress ? `stage-${progress.stage}` : "stage-starting");
  const toggle = () => attempt(isRunning ? commands.pauseJob() : commands.resumeJob());
  return (
    <>
      <h1>{name}</h1>
      <p>{t(`job-${state.kind}-about`)}</p>
      <div class={`callout job ${state.kind}`}>
        <div class="stage">
          <strong role="status">{stage}</strong>
          {typeof seconds === "number" && t("time-left", { time: duration(seconds) })}
        </div>
        {state.kind === "failed" ? (
          <p role="alert" lang="en">
            {state.message}
          </p>
        ) : (
          <progress aria-label={stage} max={100} value={progress?.percent ?? 0} />
        )}
        <div class="fields">
          <button type="button" onClick={toggle}>
            {isRunning ? <Pause size={15} /> : <Play size={15} />}
            {t(isRunning ? "pause-job" : "resume-job")}
          </button>
          <button type="button" onClick={() => cancelJob(job)}>
            {t("stop-job")}
          </button>
        </div>
      </div>
      <Chart title={t("chart-loss")} points={losses} value={({ loss }) => loss ?? 0} />
      <Chart
        title={t("chart-validation")}
        points={validations}
        value={({ exactMatch }) => 100 * (exactMatch ?? 0)}
      />
    </>
  );
}
