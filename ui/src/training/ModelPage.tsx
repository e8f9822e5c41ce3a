import { Trash2, Undo2, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type Comparison, commands, type Model } from "../bindings";
import { TamilField } from "../components/TamilField";
import { t } from "../messages";
import { chooseModel, isLoading, loaded, previous } from "../state/model";
import { attempt } from "../state/prompts";
import { ComparisonReport } from "./ComparisonReport";
import { deleteModel, exportModel, renameModel } from "./state";

export function ModelPage({ model }: { model: Model }) {
  const [comparison, setComparison] = useState<Comparison>();
  useEffect(() => {
    if (model.hasComparison) void attempt(commands.comparison(model.folder)).then(setComparison);
  }, []);
  const isInUse = model.folder === loaded.value?.model.folder;
  const back = isInUse && previous.value;
  return (
    <>
      <h1>{model.name}</h1>
      <p>{model.isBundled ? t("model-bundled") : `${model.backbone} · ${model.stage}`}</p>
      <div class="callout">
        {comparison && (
          <strong class={comparison.verdict}>{t(`verdict-${comparison.verdict}`)}</strong>
        )}
        <p>{t(isInUse ? "model-in-use" : "model-not-in-use")}</p>
        <fieldset disabled={isLoading.value}>
          {!isInUse && (
            <button type="button" class="primary" onClick={() => chooseModel(model.folder)}>
              {t("use-model")}
            </button>
          )}
          {back && (
            <button type="button" onClick={() => chooseModel(back.folder)}>
              <Undo2 size={15} />
              {t("go-back", { name: back.name })}
            </button>
          )}
        </fieldset>
      </div>
      {comparison && <ComparisonReport comparison={comparison} />}
      {!model.isBundled && <Keeping model={model} />}
    </>
  );
}

function Keeping({ model }: { model: Model }) {
  const [name, setName] = useState(model.name);
  const rename = (event: Event) => {
    event.preventDefault();
    void renameModel(model, name);
  };
  return (
    <>
      <h3>{t("model-name")}</h3>
      <form class="fields" onSubmit={rename}>
        <TamilField label={t("model-name")} value={name} onInput={setName} />
        <button type="submit" disabled={name === model.name}>
          {t("rename-model")}
        </button>
        <button type="button" onClick={() => exportModel(model)}>
          <Upload size={15} />
          {t("export")}
        </button>
        <button type="button" onClick={() => deleteModel(model)}>
          <Trash2 size={15} />
          {t("delete")}
        </button>
      </form>
    </>
  );
}
