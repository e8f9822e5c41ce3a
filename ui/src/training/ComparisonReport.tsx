import type { Comparison, Score, Trial } from "../bindings";
import { t } from "../messages";
import { Differences } from "./Differences";
import { percent } from "./format";

/** The old model and the new, side by side. */
export function ComparisonReport({ comparison }: { comparison: Comparison }) {
  const { words, newWords, pairs, falseAlarms, own, general } = comparison;
  return (
    <>
      <p>{t("learnt-from", { words, newWords, pairs })}</p>
      <h3>{t("trial-own")}</h3>
      <p>{t("trial-own-about", { ...falseAlarms })}</p>
      <Scores trial={own} />
      <h3>{t("trial-general")}</h3>
      <p>{t("trial-general-about")}</p>
      <Scores trial={general} />
    </>
  );
}

function Scores({ trial: { categories, mistakes, changes } }: { trial: Trial }) {
  return (
    <>
      <table>
        <thead>
          <tr>
            {["kind", "sentences", "old", "new", "difference"].map((column) => (
              <th key={column}>{t(`score-${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...categories, mistakes].map((score) => (
            <Row key={score.category} score={score} />
          ))}
        </tbody>
      </table>
      {changes.length > 0 && (
        <details>
          <summary>{t("trial-changes", { count: changes.length })}</summary>
          {changes.map(({ category, old, new: fresh, isGain }) => (
            <div class="example">
              <small>{t(`category-${category}`)}</small>
              <small>{t("score-old")}</small>
              <Differences text={old} from={fresh} isRight={!isGain} />
              <small>{t("score-new")}</small>
              <Differences text={fresh} from={old} isRight={isGain} />
            </div>
          ))}
        </details>
      )}
    </>
  );
}

function Row({ score }: { score: Score }) {
  const { category, sentences, old, isSignificant } = score;
  const outcome = isSignificant ? (score.new > old ? "better" : "worse") : "same";
  const p = score.p ?? 1;
  return (
    <tr>
      <th scope="row">{t(`category-${category}`)}</th>
      <td>{sentences}</td>
      <td>{percent(old, sentences)}</td>
      <td>{percent(score.new, sentences)}</td>
      <td class={outcome}>
        {t(`outcome-${outcome}`)} <small>{p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`}</small>
      </td>
    </tr>
  );
}
