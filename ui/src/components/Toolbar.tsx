import { FilePlus, FolderOpen, Moon, Save, SaveAll, Settings, Sun } from "lucide-preact";
import logo from "../../../assets/icons/icon.svg";
import { t } from "../messages";
import { withMod } from "../shortcuts";
import { isUnsaved, name, newDocument, openDocument, save } from "../state/document";
import { language, set, theme } from "../state/preferences";
import { showSettings } from "../state/prompts";
import { IconButton } from "./IconButton";

export function Toolbar() {
  const otherLanguage = language.value === "ta" ? "en" : "ta";
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  return (
    <header class="toolbar">
      <div>
        <img src={logo} alt={t("app-name")} />
        <IconButton
          icon={FilePlus}
          label={t("new")}
          shortcut={withMod("N")}
          onClick={newDocument}
        />
        <IconButton
          icon={FolderOpen}
          label={t("open")}
          shortcut={withMod("O")}
          onClick={openDocument}
        />
        <IconButton icon={Save} label={t("save")} shortcut={withMod("S")} onClick={save} />
        <IconButton
          icon={SaveAll}
          label={t("save-as")}
          shortcut={withMod("Shift+S")}
          onClick={() => save(true)}
        />
      </div>
      <h1>
        {name}
        {isUnsaved.value && <small>{t("not-saved")}</small>}
      </h1>
      <div>
        <button
          type="button"
          class="quiet"
          lang={otherLanguage}
          onClick={() => set({ language: otherLanguage })}
        >
          {t(`language-${otherLanguage}`)}
        </button>
        <IconButton
          icon={otherTheme === "dark" ? Moon : Sun}
          label={t(`theme-${otherTheme}`)}
          onClick={() => set({ theme: otherTheme })}
        />
        <IconButton
          icon={Settings}
          label={t("settings")}
          shortcut={withMod(",")}
          onClick={() => showSettings("general")}
        />
      </div>
    </header>
  );
}
