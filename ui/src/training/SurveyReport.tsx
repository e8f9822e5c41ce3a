import type { Survey } from "../bindings";
import { t } from "../messages";
import { Differences } from "./Differences";
import { duration, size } from "./format";

/** What is in a corpus, and what training on it would take. */
export function SurveyReport({ survey }: { survey: Survey }) {
  const { words, kept, dropped, sandhiWritten, sandhiTeachers, processor, estimate } = survey;
  const cost = estimate && {
    "survey-time": duration(estimate.seconds),
    "survey-memory": size(estimate.memoryMegabytes),
    "survey-disk": size(estimate.diskMegabytes),
  };
  return (
    <div class="survey">
      <h3>{t("survey-corpus")}</h3>
      <Figures
        all={{
          "survey-words": words,
          "survey-kept": kept,
          "survey-dropped": dropped,
          "survey-sandhi": sandhiWritten === null ? "–" : `${sandhiWritten}%`,
        }}
      />
      <p>{t("survey-teachers", { percent: sandhiTeachers })}</p>
      <h3>{t("survey-pairs")}</h3>
      {survey.pairs.map(({ stage, source, target }) => (
        <div class="example">
          <small>{stage}</small>
          <Differences text={source} from={target} isRight={false} />
          <Differences text={target} from={source} isRight />
        </div>
      ))}
      <h3>{t("survey-cost")}</h3>
      {cost ? <Figures all={cost} /> : <p>{t("survey-unknown")}</p>}
      <p>{t(`processor-${processor.kind}`)}</p>
      {processor.kind === "idle-gpu" && <code lang="en">{processor.advice}</code>}
    </div>
  );
}

/** Each figure is under the id of its label. */
function Figures({ all }: { all: Record<string, string | number> }) {
  return (
    <dl class="figures">
      {Object.entries(all).map(([id, figure]) => (
        <div key={id}>
          <dt>{t(id)}</dt>
          <dd>{figure.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}
