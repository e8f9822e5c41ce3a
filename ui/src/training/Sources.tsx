import type { Signal } from "@preact/signals";
import { FilePlus, FolderPlus, X } from "lucide-preact";
import { commands } from "../bindings";
import { IconButton } from "../components/IconButton";
import { t } from "../messages";
import { withMore } from "./state";

/** Files to train on, and unless they are `onlyFiles`, folders. */
export function Sources({ paths, onlyFiles }: { paths: Signal<string[]>; onlyFiles?: boolean }) {
  const pick = (isFolder: boolean) => async () => {
    const more = await commands.pickSources(isFolder, t(isFolder ? "add-folder" : "add-files"));
    paths.value = withMore(paths.value, more);
  };
  const remove = (path: string) => () => {
    paths.value = paths.value.filter((it) => it !== path);
  };
  return (
    <div class="sources">
      {paths.value.map((path) => (
        <div key={path} class="row">
          {path}
          <IconButton icon={X} label={t("remove-word", { word: path })} onClick={remove(path)} />
        </div>
      ))}
      <div class="fields">
        {!onlyFiles && (
          <button type="button" onClick={pick(true)}>
            <FolderPlus size={16} />
            {t("add-folder")}
          </button>
        )}
        <button type="button" onClick={pick(false)}>
          <FilePlus size={16} />
          {t("add-files")}
        </button>
      </div>
    </div>
  );
}
