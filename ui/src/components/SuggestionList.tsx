import { useEffect } from "preact/hooks";
import { reveal, step } from "../editor/actions";
import type { Suggestion } from "../editor/review";
import { t } from "../messages";
import { accept, dismiss } from "../state/decisions";
import { editor, editorState, suggestions } from "../state/editor";
import { language } from "../state/preferences";
import { Change } from "./Replacement";

/** A book can have thousands of suggestions. The list holds the page of them around the cursor. */
const PAGE = 50;

const rowId = ({ from }: Suggestion) => `suggestion-${from}`;

export function SuggestionList() {
  const { shown, current } = suggestions.value;
  const cursor = editorState.value.selection.main.head;
  const nearest = shown.findLastIndex(({ from }) => from <= cursor);
  const start = Math.floor(Math.max(nearest, 0) / PAGE) * PAGE;
  const end = start + PAGE;
  const currentId = current && rowId(current);
  useEffect(() => {
    if (currentId) document.getElementById(currentId)?.scrollIntoView({ block: "nearest" });
  }, [currentId]);

  return (
    <>
      <div class="list">
        <More id="list-earlier" count={start} first={shown[start - 1]} />
        <div
          role="listbox"
          tabIndex={0}
          aria-label={t("suggestions")}
          aria-activedescendant={currentId}
          onKeyDown={onKey}
        >
          {shown.slice(start, end).map((it) => (
            <Row key={it.hint} suggestion={it} isCurrent={it === current} />
          ))}
        </div>
        <More id="list-later" count={shown.length - end} first={shown[end]} />
      </div>
      <p class="keys">
        <span>
          <kbd>F8</kbd>
          {t("key-next")}
        </span>
        <span>
          <kbd>Enter</kbd>
          {t("accept")}
        </span>
      </p>
    </>
  );
}

function Row({ suggestion, isCurrent }: { suggestion: Suggestion; isCurrent: boolean }) {
  const { rule } = suggestion.hint;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
    <div
      role="option"
      id={rowId(suggestion)}
      class={rule.kind}
      aria-selected={isCurrent}
      onClick={() => reveal(editor, suggestion)}
    >
      <Change hint={suggestion.hint} />
      <div class="rule">{rule.title[language.value]}</div>
    </div>
  );
}

function More({ id, count, first }: { id: string; count: number; first: Suggestion | undefined }) {
  if (!first) return null;
  return (
    <button type="button" class="quiet" onClick={() => reveal(editor, first)}>
      {t(id, { count })}
    </button>
  );
}

function onKey(event: KeyboardEvent) {
  const { current } = suggestions.value;
  const replacement = current?.hint.replacements[0];
  if (event.key === "Enter" && current && replacement !== undefined) {
    accept(current, replacement);
  } else if (event.key === "Delete" && current) {
    dismiss(current);
  } else if (event.key !== "ArrowDown" && event.key !== "ArrowUp") {
    return;
  }
  event.preventDefault();
  step(editor, event.key === "ArrowUp" ? "previous" : "next");
  if (suggestions.value.shown.length === 0) editor.focus();
}
