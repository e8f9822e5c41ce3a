// Accepting or dismissing one suggestion, which the library notes for a model to learn from.

import { commands } from "../bindings";
import * as actions from "../editor/actions";
import type { Suggestion } from "../editor/review";
import { editor } from "./editor";

export function accept(suggestion: Suggestion, replacement: string) {
  note(suggestion, replacement);
  actions.accept(editor, suggestion, replacement);
}

export function dismiss(suggestion: Suggestion) {
  note(suggestion, suggestion.hint.original);
  actions.dismiss(editor, suggestion);
}

function note({ from, to }: Suggestion, insert: string) {
  const line = editor.state.doc.lineAt(from);
  const change = { from: from - line.from, to: to - line.from, insert };
  // A note that cannot be kept is not worth an interruption.
  commands.decide(line.text, change).catch(() => undefined);
}
