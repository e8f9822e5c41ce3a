import { ClipboardPaste, FileSpreadsheet, FolderOpen, FolderSync, X } from "lucide-preact";
import { type Assignment, commands } from "../bindings";
import { IconButton } from "../components/IconButton";
import { t } from "../messages";
import { chooseEssays, folderTrouble } from "./state/intake";
import { change, showDialog } from "./state/register";

/** The ways of bringing essays in. They fill the page until there is one. */
export function Intake({ assignment, isFirst }: { assignment: Assignment; isFirst: boolean }) {
  const { id, folder } = assignment;
  const look = isFirst ? "" : "quiet";
  return (
    <div class={isFirst ? "start intake" : "intake"}>
      {isFirst && (
        <>
          <FolderOpen size={40} strokeWidth={1.25} />
          <h2>{t("class-bring-in")}</h2>
          <p>{t("class-bring-in-about")}</p>
        </>
      )}
      <div>
        <button type="button" class={look || "primary"} onClick={() => chooseEssays(id, true)}>
          <FolderOpen size={15} />
          {t("class-folder")}
        </button>
        <button type="button" class={look} onClick={() => chooseEssays(id, false)}>
          <FileSpreadsheet size={15} />
          {t("class-file")}
        </button>
        <button type="button" class={look} onClick={() => showDialog({ name: "paste" })}>
          <ClipboardPaste size={15} />
          {t("class-paste-title")}
        </button>
      </div>
      {folder && (
        <p
          class={folderTrouble.value ? "folder problem" : "folder"}
          title={folderTrouble.value ?? folder}
        >
          <FolderSync size={14} />
          <span>
            {t(folderTrouble.value ? "class-folder-lost" : "class-watching", {
              folder: folder.split(/[\\/]/).at(-1) ?? folder,
            })}
          </span>
          <IconButton
            icon={X}
            label={t("class-stop-watching")}
            onClick={() => change(commands.forgetFolder(id))}
          />
        </p>
      )}
      <p class="handwriting">{t("class-handwriting")}</p>
    </div>
  );
}
