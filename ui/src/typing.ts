// Follows a keyboard layout's table, in the editor and in any field for Tamil.

import { EditorView } from "@codemirror/view";

/** For each key, or two in a row: a text that may stand before the cursor, and what that text then becomes. */
export type Layout = Record<string, Record<string, string>>;

/** No text in a table is longer. */
const REACH = 6;

export class Typist {
  layout: Layout | undefined;

  /** Where a key has closed the letter before the cursor. */
  private closedAt: number | undefined;
  private lastKey = "";

  /** What `key` does at `position` after `before`: how much of that goes, and what comes. */
  press(key: string, before: string, position: number) {
    const strokes = key.length === 1 && (this.layout?.[this.lastKey + key] ?? this.layout?.[key]);
    this.lastKey = key;
    const open = position === this.closedAt ? "" : before;
    this.closedAt = undefined;
    for (let length = Math.min(open.length, REACH); strokes && length >= 0; length--) {
      const insert = strokes[open.slice(open.length - length)];
      if (insert === "") this.closedAt = position;
      if (insert !== undefined) return { from: insert ? position - length : position, insert };
    }
    return undefined;
  }

  readonly inEditor = EditorView.inputHandler.of((view, from, to, key) => {
    const before = view.state.sliceDoc(Math.max(from - REACH, 0), from);
    const stroke = view.composing ? undefined : this.press(key, before, from);
    if (!stroke) return false;
    view.dispatch({
      changes: { ...stroke, to },
      selection: { anchor: stroke.from + stroke.insert.length },
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  });

  readonly inField = (event: InputEvent) => {
    const { target: field, inputType, data } = event;
    const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    if (!isField || field.lang !== "ta" || inputType !== "insertText" || !data) return;
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const stroke = this.press(data, field.value.slice(0, start), start);
    if (!stroke) return;
    event.preventDefault();
    field.setRangeText(stroke.insert, stroke.from, end, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
}
