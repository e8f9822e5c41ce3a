import { useState } from "preact/hooks";
import type { Cluster, Report } from "../bindings";
import { Replacement } from "../components/Replacement";
import { Segments } from "../components/Segments";
import { t } from "../messages";
import { openEssay } from "./state/marking";

const CHARTS = { rules: "report-rules", words: "report-common-words" };

/** The commonest rules and words, and the sentences behind the bar that is picked. */
export function Patterns({ report }: { report: Report }) {
  const [picked, setPicked] = useState({ chart: "rules" as keyof typeof CHARTS, at: 0 });
  const { chart } = picked;
  const clusters = report[chart];
  const shown = clusters[picked.at] ?? clusters[0];
  if (!shown) return <p class="start">{t("class-no-patterns")}</p>;

  const name = ({ topic, examples: [first] }: Cluster) =>
    chart === "rules" ? topic.title : [first?.original, first?.fix].filter(Boolean).join(" → ");
  const most = clusters[0]?.count ?? 1;
  return (
    <div class="patterns">
      <section class="chart">
        <Segments
          label={t("class-tab-patterns")}
          options={["rules", "words"]}
          chosen={chart}
          name={(it) => t(`class-by-${it}`)}
          onChoose={(it) => setPicked({ chart: it, at: 0 })}
        />
        <h2>{t(CHARTS[chart])}</h2>
        {clusters.map((it, at) => (
          <button
            type="button"
            key={name(it)}
            class={`quiet ${it.topic.kind}`}
            aria-current={it === shown}
            onClick={() => setPicked({ chart, at })}
          >
            <span>{name(it)}</span>
            <small>{t("report-students", { count: it.students })}</small>
            <b>{it.count}</b>
            <i style={{ width: `${(100 * it.count) / most}%` }} />
          </button>
        ))}
      </section>
      <section class={`sentences ${shown.topic.kind}`} key={name(shown)}>
        <h2>{name(shown)}</h2>
        <p>{shown.topic.hint}</p>
        {shown.examples.map(({ student, label, start, before, original, after, fix }) => (
          <button
            type="button"
            key={`${student} ${start}`}
            class="quiet"
            onClick={() => openEssay(student, start)}
          >
            <span lang="ta">
              {before}
              <span class="original">{original}</span>
              {after}
            </span>
            <small>
              {fix && <Replacement original={original} text={fix} />}
              {label}
            </small>
          </button>
        ))}
        {shown.count > shown.examples.length && (
          <p>{t("report-more", { count: shown.count - shown.examples.length })}</p>
        )}
      </section>
    </div>
  );
}
