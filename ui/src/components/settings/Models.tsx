import { FolderOpen } from "lucide-preact";
import { t } from "../../messages";
import { browseForModel, chooseModel, isLoading, loaded, shelf } from "../../state/model";
import { Device } from "./Device";

export function Models() {
  const inUse = loaded.value?.model;
  const shelved = shelf.value?.models ?? [];
  const isElsewhere = inUse && !shelved.some(({ folder }) => folder === inUse.folder);
  return (
    <>
      <h3>{t("tab-model")}</h3>
      <p>
        {t("model-about")} <code>{shelf.value?.folder}</code>
      </p>
      <fieldset class="models" disabled={isLoading.value}>
        {(isElsewhere ? [...shelved, inUse] : shelved).map(
          ({ folder, name, backbone, stage, isBundled }) => (
            <label key={folder} title={folder}>
              <input
                type="radio"
                name="model"
                checked={folder === inUse?.folder}
                onClick={(event) => {
                  // The mark moves only once the model has loaded.
                  event.preventDefault();
                  void chooseModel(folder);
                }}
              />
              <strong>{name}</strong>
              <span>{isBundled ? t("model-bundled") : `${backbone} · ${stage}`}</span>
            </label>
          ),
        )}
        <button type="button" onClick={browseForModel}>
          <FolderOpen size={16} />
          {t(isLoading.value ? "model-loading" : "model-browse")}
        </button>
      </fieldset>
      <Device />
    </>
  );
}
