import { FileDiff, Plus, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import { shortcut } from "../shortcuts";
import { newDocument } from "../state/opening";
import type { Paper } from "../state/paper";
import { activate, active, cycle, papers } from "../state/papers";
import { close } from "../state/saving";
import { IconButton } from "./IconButton";

export function Tabs() {
  return (
    <div class="tabs">
      <div role="tablist" aria-label={t("documents")} onKeyDown={onKey}>
        {papers.value.map((paper) => (
          <Tab key={paper.id} paper={paper} isActive={paper === active.value} />
        ))}
      </div>
      <IconButton icon={Plus} label={t("new")} shortcut={shortcut("new")} onClick={newDocument} />
    </div>
  );
}

function Tab({ paper, isActive }: { paper: Paper; isActive: boolean }) {
  const tab = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isActive) return;
    tab.current?.scrollIntoView({ inline: "nearest", block: "nearest" });
    if (document.activeElement?.matches('[role="tab"]:focus-visible')) tab.current?.focus();
  }, [isActive]);
  const name = paper.trackedAs.value;
  return (
    <div class="tab">
      <button
        ref={tab}
        type="button"
        role="tab"
        aria-selected={isActive}
        tabIndex={isActive ? 0 : -1}
        title={paper.file.value.path ?? undefined}
        onClick={() => activate(paper)}
      >
        {name !== null && <FileDiff size={14} aria-label={t("tracked-as", { name })} />}
        <span>{paper.name}</span>
        {paper.isUnsaved.value && <i role="img" aria-label={t("not-saved")} />}
      </button>
      <IconButton icon={X} label={t("close-document")} onClick={() => close(paper)} />
    </div>
  );
}

function onKey({ key }: KeyboardEvent) {
  if (key === "ArrowRight") cycle(1);
  if (key === "ArrowLeft") cycle(-1);
}
