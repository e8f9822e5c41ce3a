import "@fontsource-variable/noto-sans-tamil";
import "@fontsource-variable/noto-serif-tamil";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/window.css";
import "./styles/editor.css";
import "./styles/panel.css";
import "./styles/dialogs.css";
import { effect } from "@preact/signals";
import { getCurrentWindow } from "@tauri-apps/api/window";
import { render } from "preact";
import { App } from "./components/App";
import { Card } from "./components/Card";
import { t } from "./messages";
import { onKey } from "./shortcuts";
import { isUnsaved, leave, name, startDocument } from "./state/document";
import { cardHost } from "./state/editor";
import { probeGpu } from "./state/gpu";
import { startModel } from "./state/model";
import { language, startPreferences, theme } from "./state/preferences";

const appWindow = getCurrentWindow();

await appWindow.onCloseRequested((event) => {
  event.preventDefault();
  void leave(() => appWindow.destroy());
});
addEventListener("keydown", onKey);
addEventListener("contextmenu", (event) => {
  // Away from text, the web view's menu offers only to reload the page, which would lose the text.
  const isOnText = event.target instanceof Element && event.target.closest(".cm-content, input");
  if (!isOnText) event.preventDefault();
});

await startPreferences();
effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
effect(() => void appWindow.setTitle(`${isUnsaved.value ? "• " : ""}${name} – ${t("app-name")}`));

render(<App />, document.body);
render(<Card />, cardHost);
await Promise.all([startDocument(), startModel(), probeGpu()]);
