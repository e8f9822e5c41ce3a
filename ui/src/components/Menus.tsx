import { Keyboard } from "lucide-preact";
import { ACTIONS, type Action, type ActionId } from "../actions";
import { commands } from "../bindings";
import { t } from "../messages";
import { perform, shortcut } from "../shortcuts";
import { KEYBOARDS, keyboard } from "../state/keyboard";
import { openRecent, readRecentFiles, recentFiles } from "../state/opening";
import { active } from "../state/papers";
import { set } from "../state/preferences";
import { attempt } from "../state/prompts";
import { Menu, MenuItem } from "./Menu";

export function FileMenu() {
  return (
    <Menu label={t("menu-file")} onOpen={readRecentFiles}>
      <Group ids={["new", "open", "save", "save-as", "close-document"]} />
      <Group ids={["track-edits", "export-suggestions"]} />
      <Group ids={["check-clipboard", "copy-text"]} />
      {recentFiles.value.length > 0 && <Recent />}
    </Menu>
  );
}

export function ReviewMenu() {
  return (
    <Menu label={t("menu-review")}>
      <Group ids={["find", "accept-all", "do-not-check", "convert"]} />
      <Group ids={["larger-text", "smaller-text", "usual-text"]} />
      <Group ids={["guide"]} />
    </Menu>
  );
}

export function KeyboardMenu() {
  const name = (layout: string | null) => t(`keyboard-${layout ?? "system"}`);
  const face = (
    <>
      <Keyboard size={18} strokeWidth={1.75} />
      {keyboard.value && name(keyboard.value)}
    </>
  );
  return (
    <Menu label={t("keyboard")} face={face}>
      {KEYBOARDS.map((layout) => (
        <MenuItem
          key={layout}
          label={name(layout)}
          aside={{ phonetic: "vaNakkam", tamil99: "vphhkf", system: "F2" }[layout ?? "system"]}
          isChecked={layout === keyboard.value}
          onChoose={() => set({ keyboard: layout })}
        />
      ))}
    </Menu>
  );
}

function Group({ ids }: { ids: ActionId[] }) {
  const paper = active.value;
  const item = (id: ActionId, action: Action = ACTIONS[id]) => (
    <MenuItem
      key={id}
      label={t(id)}
      aside={shortcut(id)}
      isChecked={paper && action.isChecked?.(paper)}
      isPossible={paper && action.isPossible?.(paper)}
      onChoose={() => perform(action)}
    />
  );
  return <fieldset>{ids.map((id) => item(id))}</fieldset>;
}

function Recent() {
  return (
    <fieldset>
      <legend>{t("recent-files")}</legend>
      {recentFiles.value.map((path) => {
        const [name = path, folder] = path.split(/[/\\]/).reverse();
        const open = () => openRecent(path);
        return <MenuItem key={path} label={name} aside={folder} title={path} onChoose={open} />;
      })}
      <MenuItem label={t("forget-recent")} onChoose={() => attempt(commands.forgetRecentFiles())} />
    </fieldset>
  );
}
