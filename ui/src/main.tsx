import "@fontsource-variable/noto-sans-tamil";
import "@fontsource-variable/noto-serif-tamil";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/window.css";
import "./styles/writing.css";
import "./styles/editor.css";
import "./styles/panel.css";
import "./styles/dialogs.css";
import "./styles/settings.css";
import { effect } from "@preact/signals";
import { getCurrentWindow } from "@tauri-apps/api/window";
import { render } from "preact";
import { App } from "./components/App";
import { Card } from "./components/Card";
import { Find } from "./components/Find";
import { t } from "./messages";
import { onKey } from "./shortcuts";
import { readDictionary } from "./state/dictionary";
import { cardHost, editor, findHost } from "./state/editor";
import { probeGpu } from "./state/gpu";
import { typist } from "./state/keyboard";
import { startModel } from "./state/model";
import { startDocuments } from "./state/opening";
import { active } from "./state/papers";
import { language, startPreferences, textSize, theme } from "./state/preferences";
import { leave } from "./state/saving";
import { startServer } from "./state/server";
import { startDrops } from "./state/view";
import { startTraining } from "./training/state";

const appWindow = getCurrentWindow();

await appWindow.onCloseRequested((event) => {
  event.preventDefault();
  void leave(() => appWindow.destroy());
});
addEventListener("keydown", onKey);
addEventListener("beforeinput", typist.inField);
addEventListener("contextmenu", (event) => {
  // Away from text, the web view's menu offers only to reload the page, which would lose the text.
  const isOnText =
    event.target instanceof Element && event.target.closest(".cm-content, input, textarea");
  if (!isOnText) event.preventDefault();
});

await Promise.all([startPreferences(), readDictionary(), startDrops()]);
effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
effect(() => {
  document.documentElement.style.setProperty("--text-size", `${textSize.value}px`);
  editor.requestMeasure();
});
effect(() => {
  const paper = active.value;
  const mark = paper?.isUnsaved.value ? "• " : "";
  void appWindow.setTitle(`${mark}${paper?.name ?? t("untitled")} – ${t("app-name")}`);
});

render(<App />, document.body);
render(<Card />, cardHost);
render(<Find />, findHost);
await Promise.all([startDocuments(), startModel(), startTraining(), startServer(), probeGpu()]);
