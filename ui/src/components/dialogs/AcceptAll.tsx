import { useState } from "preact/hooks";
import { acceptAll, likeness } from "../../editor/actions";
import { isChecked } from "../../editor/checking";
import type { Suggestion } from "../../editor/review";
import { t } from "../../messages";
import { editor, editorState, suggestions, text } from "../../state/editor";
import { language } from "../../state/preferences";
import { Change } from "../Replacement";
import { Sheet } from "./Sheet";

const PAGE = 100;

/** Every change that is about to be made, with those that are alike in one row. */
export function AcceptAll() {
  const [leftOut, setLeftOut] = useState(new Set<string>());
  const [rows, setRows] = useState(PAGE);
  const fixable = suggestions.value.shown.filter(({ hint }) => hint.replacements.length > 0);
  const groups = new Map<string, { first: Suggestion; count: number }>();
  for (const it of fixable) {
    const { first = it, count = 0 } = groups.get(likeness(it)) ?? {};
    groups.set(likeness(it), { first, count: count + 1 });
  }
  const chosen = fixable.filter((it) => !leftOut.has(likeness(it)));
  const isRead = isChecked(editorState.value);
  const toggle = (key: string) => {
    const next = new Set(leftOut);
    if (!next.delete(key)) next.add(key);
    setLeftOut(next);
  };

  return (
    <Sheet
      name="accept-all"
      confirm={isRead ? t("accept-count", { count: chosen.length }) : t("panel-checking")}
      isReady={isRead && chosen.length > 0}
      onConfirm={() => acceptAll(editor, chosen)}
    >
      <div class="preview">
        {[...groups].slice(0, rows).map(([key, { first, count }]) => (
          <label key={key} class={`row ${first.hint.rule.kind}`}>
            <span>
              <Change hint={first.hint} />
              <small lang="ta">{context(first)}</small>
            </span>
            <small>
              {first.hint.rule.title[language.value]}
              {count > 1 && ` × ${count}`}
            </small>
            <input type="checkbox" checked={!leftOut.has(key)} onChange={() => toggle(key)} />
          </label>
        ))}
        {groups.size > rows && (
          <button type="button" class="quiet" onClick={() => setRows(rows + PAGE)}>
            {t("list-later", { count: groups.size - rows })}
          </button>
        )}
      </div>
    </Sheet>
  );
}

/** The suggestion among its neighbours, two words on each side. */
function context({ from, to, hint }: Suggestion): string {
  const line = text.value.lineAt(from);
  const before = text.value.sliceString(Math.max(line.from, from - 80), from);
  const after = text.value.sliceString(to, Math.min(line.to, to + 80));
  return `${before.match(/(\S+\s+){0,2}\S*$/)?.[0]}${hint.original}${after.match(/^\S*(\s+\S+){0,2}/)?.[0]}`;
}
