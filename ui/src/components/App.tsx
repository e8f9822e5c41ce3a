import { Classes } from "../classes/Classes";
import { t } from "../messages";
import { openTab } from "../state/prompts";
import { isLeaving } from "../state/saving";
import { isDraggedOver, view } from "../state/view";
import { Training } from "../training/Training";
import { Notice } from "./Notice";
import { Question } from "./Question";
import { StatusBar } from "./StatusBar";
import { Settings } from "./settings/Settings";
import { Toolbar } from "./Toolbar";
import { Writing } from "./Writing";

export function App() {
  return (
    <>
      <div class="window" inert={isLeaving.value}>
        <Toolbar />
        {!openTab.value && <Notice />}
        <div class="view">
          <Writing isShown={view.value === "writing"} />
          {view.value === "classes" && <Classes />}
          {view.value === "training" && <Training />}
          {isDraggedOver.value && <div class="drop">{t("drop-here")}</div>}
        </div>
        <StatusBar />
      </div>
      {openTab.value && <Settings tab={openTab.value} />}
      <Question />
    </>
  );
}
