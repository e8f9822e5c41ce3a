import { useEffect, useState } from "preact/hooks";
import { type Curriculum, commands, type Survey } from "../bindings";
import { Segments } from "../components/Segments";
import { t } from "../messages";
import { report } from "../state/prompts";
import { Sources } from "./Sources";
import { Start } from "./Start";
import { SurveyReport } from "./SurveyReport";
import { corpus } from "./state";

const BACKBONES = ["mbart-small", "mt5-small", "mbart-50"];
const STAGES = ["v2", "v3", "v4", "v5"];
const SCALES = ["0.01", "0.1", "0.5", "1"];

export function CurriculumForm() {
  const [backbone, setBackbone] = useState("mbart-small");
  const [stages, setStages] = useState(STAGES);
  const [scale, setScale] = useState("1");
  const curriculum = { corpus: corpus.value, backbone, stages, scale: Number(scale) };
  const survey = useSurvey(curriculum);
  const isNamed = BACKBONES.includes(backbone);
  const choose = async (option: string) => {
    const [chosen] = option ? [option] : await commands.pickSources(true, t("backbone"));
    setBackbone(chosen ?? backbone);
  };
  const toggle = (stage: string) =>
    setStages(STAGES.filter((it) => stages.includes(it) !== (it === stage)));

  return (
    <>
      <h1>{t("train")}</h1>
      <p>{t("train-about")}</p>
      <h3>{t("corpus")}</h3>
      <p>{t("corpus-about")}</p>
      <Sources paths={corpus} />
      <h3>{t("backbone")}</h3>
      <Segments
        label={t("backbone")}
        options={[...BACKBONES, ""]}
        chosen={isNamed ? backbone : ""}
        name={(it) => it || t("backbone-folder")}
        onChoose={choose}
      />
      <p>{isNamed ? t(`backbone-${backbone}`) : backbone}</p>
      <h3>{t("stages")}</h3>
      {STAGES.map((stage) => (
        <label key={stage} class="row">
          {t(`stage-${stage}`)}
          <input type="checkbox" checked={stages.includes(stage)} onChange={() => toggle(stage)} />
        </label>
      ))}
      <h3>{t("scale")}</h3>
      <Segments
        label={t("scale")}
        options={SCALES}
        chosen={scale}
        name={(it) => `${Number(it) * 100}%`}
        onChoose={setScale}
      />
      {survey === "reading" && <p role="status">{t("survey-reading")}</p>}
      {typeof survey === "object" && <SurveyReport survey={survey} />}
      <Start order={typeof survey === "object" ? { kind: "train", ...curriculum } : undefined} />
    </>
  );
}

/** What training on `curriculum` would take. A survey that is overtaken by another is dropped. */
function useSurvey(curriculum: Curriculum) {
  const [survey, setSurvey] = useState<Survey | "reading">();
  useEffect(() => {
    const isWhole = curriculum.corpus.length > 0 && curriculum.stages.length > 0;
    setSurvey(isWhole ? "reading" : undefined);
    let isWanted = true;
    const fail = (error: unknown) => (isWanted ? void report(error) : undefined);
    const asking = isWhole ? commands.survey(curriculum).catch(fail) : undefined;
    void asking?.then((found) => isWanted && setSurvey(found));
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(curriculum)]);
  return survey;
}
