import { FolderOpen, Moon, Save, Settings, Sun } from "lucide-preact";
import logo from "../../../assets/icons/icon.svg";
import { ACTIONS } from "../actions";
import { t } from "../messages";
import { perform, shortcut } from "../shortcuts";
import { language, set, theme } from "../state/preferences";
import { show, VIEWS, view } from "../state/view";
import { IconButton } from "./IconButton";
import { FileMenu, KeyboardMenu, ReviewMenu } from "./Menus";
import { Segments } from "./Segments";

const ICONS = { open: FolderOpen, save: Save, settings: Settings };

export function Toolbar() {
  const otherLanguage = language.value === "ta" ? "en" : "ta";
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  return (
    <header class="toolbar">
      <div>
        <img src={logo} alt={t("app-name")} />
        {view.value === "writing" && (
          <>
            <FileMenu />
            <ReviewMenu />
            <ActionButton id="open" />
            <ActionButton id="save" />
          </>
        )}
      </div>
      <Segments
        label={t("views")}
        options={VIEWS}
        chosen={view.value}
        name={(it) => t(`view-${it}`)}
        onChoose={show}
      />
      <div>
        <KeyboardMenu />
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
        <ActionButton id="settings" />
      </div>
    </header>
  );
}

function ActionButton({ id }: { id: keyof typeof ICONS }) {
  const act = () => perform(ACTIONS[id]);
  return <IconButton icon={ICONS[id]} label={t(id)} shortcut={shortcut(id)} onClick={act} />;
}
