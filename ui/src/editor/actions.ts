// What a writer can do about suggestions.

import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { attended, dismissed, review, type Suggestion } from "./review";

/** Scrolls to a suggestion and opens its card. */
export function reveal(view: EditorView, { to }: Suggestion) {
  view.dispatch({
    selection: { anchor: to },
    effects: [attended.of("card"), EditorView.scrollIntoView(to, { yMargin: 160 })],
  });
}

/** Reveals the suggestion at or after the cursor, or the one before, going round at the ends. */
export function step(view: EditorView, direction: "next" | "previous") {
  const { shown, current } = view.state.facet(review);
  const cursor = view.state.selection.main.head;
  const target =
    direction === "next"
      ? (shown.find((it) => it.to >= cursor && it !== current) ?? shown[0])
      : (shown.findLast((it) => it.to < cursor) ?? shown.at(-1));
  if (target) reveal(view, target);
}

/** Makes the replacement, as a step of its own in the undo history. */
export function accept(view: EditorView, { from, to }: Suggestion, replacement: string) {
  view.dispatch({
    changes: { from, to, insert: replacement },
    selection: { anchor: from + replacement.length },
    annotations: isolateHistory.of("full"),
    userEvent: "input.accept",
  });
}

export function dismiss(view: EditorView, suggestion: Suggestion) {
  view.dispatch({ effects: [dismissed.of(suggestion), attended.of("nothing")] });
}

export function closeCard(view: EditorView) {
  view.dispatch({ effects: attended.of("nothing") });
}
