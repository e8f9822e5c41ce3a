// What a writer can do about suggestions.

import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { Splice } from "../bindings";
import { exempted } from "./exemptions";
import { attended, review, type Suggestion } from "./review";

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

/** The first replacement of each suggestion that has one. */
export const changesFor = (suggestions: Suggestion[]): Splice[] =>
  suggestions.flatMap(({ from, to, hint: { replacements } }) =>
    replacements.slice(0, 1).map((insert) => ({ from, to, insert })),
  );

/** Makes the first replacement of each, all as one step in the undo history. */
export function acceptAll(view: EditorView, suggestions: Suggestion[]) {
  view.dispatch({
    changes: changesFor(suggestions),
    annotations: isolateHistory.of("full"),
    userEvent: "input.accept",
  });
}

/** Suggestions with the same likeness make the same change to the same word, for the same reason. */
export const likeness = ({ hint: { rule, original, replacements } }: Suggestion) =>
  `${rule.id} ${original} ${replacements[0]}`;

export function dismiss(view: EditorView, { from, to, hint }: Suggestion) {
  view.dispatch({
    effects: [exempted.of({ from, to, rule: hint.rule.id }), attended.of("nothing")],
  });
}

export function closeCard(view: EditorView) {
  view.dispatch({ effects: attended.of("nothing") });
}
