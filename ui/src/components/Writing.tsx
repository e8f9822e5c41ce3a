import { useEffect } from "preact/hooks";
import { editor } from "../state/editor";
import { active } from "../state/papers";
import { dialog, openTab } from "../state/prompts";
import { isLeaving } from "../state/saving";
import { AcceptAll } from "./dialogs/AcceptAll";
import { Convert } from "./dialogs/Convert";
import { Guide } from "./dialogs/Guide";
import { Track } from "./dialogs/Track";
import { Offer } from "./Offer";
import { Panel } from "./Panel";
import { Tabs } from "./Tabs";

const mountEditor = (page: HTMLElement | null) => page?.append(editor.dom);

/** It stays in the page behind the other views, so that the editor keeps its place. */
export function Writing({ isShown }: { isShown: boolean }) {
  const [paper, open] = [active.value, dialog.value];
  const isWriting = isShown && paper && !isLeaving.value && !openTab.value && !open;
  useEffect(() => {
    const isChoosingTab = document.activeElement?.matches('[role="tab"]:focus-visible');
    if (isWriting && !isChoosingTab) editor.focus();
  }, [isWriting, paper]);

  if (!paper) return null;
  return (
    <div class="writing" inert={!isShown}>
      <Tabs />
      <Offer paper={paper} />
      <main ref={mountEditor} />
      <Panel />
      {open?.name === "accept-all" && <AcceptAll />}
      {open?.name === "convert" && <Convert paper={paper} />}
      {open?.name === "guide" && <Guide first={open.rule} />}
      {open?.name === "track" && <Track paper={paper} />}
    </div>
  );
}
