import { Check, MessageSquare, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Mark, Script } from "../bindings";
import { Change } from "../components/Replacement";
import { t } from "../messages";
import { looks } from "./Essay";
import { comment, edit, remark } from "./keys";
import { act, current, judge, pick, place, turnPage, undo } from "./state/marking";

const ICONS = { confirmed: Check, dismissed: X, comment: MessageSquare };

const rowId = ({ start, end }: Mark) => `mark-${start}-${end}`;

/** An essay's marks, and what can be done at the place that is picked. */
export function MarkPanel({ script: { marks } }: { script: Script }) {
  const mark = current.value;
  const waiting = marks.filter(({ verdict }) => !verdict).length;
  const currentId = mark && rowId(mark);
  useEffect(() => {
    document.getElementById(currentId ?? "")?.scrollIntoView({ block: "nearest" });
  }, [currentId]);

  return (
    <aside class="panel">
      <h2>
        {t(waiting > 0 ? "class-to-review" : "class-reviewed")}
        {waiting > 0 && <span class="count">{waiting}</span>}
        {waiting > 0 ? (
          <Command id="class-confirm-rest" keys="A" run={() => act("confirmRest")} />
        ) : (
          <Command id="class-next" keys="N" run={() => turnPage(1)} />
        )}
      </h2>
      <div class="list">
        <div
          role="listbox"
          tabIndex={-1}
          aria-label={t("class-marks")}
          aria-activedescendant={currentId}
        >
          {marks.map((it) => (
            <Row key={rowId(it)} mark={it} isCurrent={it === mark} />
          ))}
        </div>
      </div>
      <div class="commands">
        {mark && !mark.isOwn && mark.verdict !== "confirmed" && (
          <Command id="class-confirm" keys="Enter" run={() => judge("confirmed")} />
        )}
        {mark && mark.verdict !== "dismissed" && (
          <Command
            id={mark.isOwn ? "delete" : "dismiss"}
            keys="Del"
            run={() => judge("dismissed")}
          />
        )}
        {mark?.verdict && !mark.isOwn && <Command id="class-undo" keys="U" run={undo} />}
        {place.value && (
          <Command
            id={mark ? "class-change" : "class-add-mark"}
            keys={mark ? "E" : "M"}
            run={edit}
          />
        )}
        {place.value && <Command id="class-comment-title" keys="C" run={comment} />}
        <Command id="class-remark" keys="R" run={remark} />
      </div>
      <p class="keys">
        <span>
          <kbd>↑ ↓</kbd>
          {t("class-marks")}
        </span>
        <span>
          <kbd>← →</kbd>
          {t("report-words")}
        </span>
        <span>
          <kbd>P N</kbd>
          {t("class-tab-essays")}
        </span>
      </p>
    </aside>
  );
}

function Row({ mark, isCurrent }: { mark: Mark; isCurrent: boolean }) {
  const { original, fix, topic, verdict, why, note } = mark;
  const Icon = verdict && ICONS[verdict];
  const isError = verdict !== "comment";
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the view has the keys
    <div
      role="option"
      id={rowId(mark)}
      class={looks(mark)}
      aria-selected={isCurrent}
      onClick={() => pick(mark)}
    >
      {Icon && <Icon size={15} class="verdict" aria-label={t(`class-${verdict}`)} />}
      <Change hint={{ original, replacements: fix ? [fix] : [] }} />
      {isError && <div class="rule">{topic.title}</div>}
      {isError && isCurrent && <p>{why}</p>}
      {note && <p class="note">{note}</p>}
    </div>
  );
}

function Command({ id, keys, run }: { id: string; keys: string; run: () => unknown }) {
  // A press leaves the focus on the essay, so that Enter goes on confirming.
  const keepFocus = (event: Event) => event.preventDefault();
  return (
    <button type="button" class="quiet" onMouseDown={keepFocus} onClick={run}>
      <kbd>{keys}</kbd>
      {t(id)}
    </button>
  );
}
