import { useEffect } from "preact/hooks";
import { isLeaving } from "../state/document";
import { editor } from "../state/editor";
import { openTab } from "../state/prompts";
import { Notice } from "./Notice";
import { Panel } from "./Panel";
import { Question } from "./Question";
import { StatusBar } from "./StatusBar";
import { Settings } from "./settings/Settings";
import { Toolbar } from "./Toolbar";

const mountEditor = (page: HTMLElement | null) => page?.append(editor.dom);

export function App() {
  const isWriting = !isLeaving.value && !openTab.value;
  useEffect(() => {
    if (isWriting) editor.focus();
  }, [isWriting]);

  return (
    <>
      <div class="window" inert={isLeaving.value}>
        <Toolbar />
        {!openTab.value && <Notice />}
        <main ref={mountEditor} />
        <Panel />
        <StatusBar />
      </div>
      {openTab.value && <Settings tab={openTab.value} />}
      <Question />
    </>
  );
}
