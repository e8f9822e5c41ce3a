// All that has changed since the document was opened. A save writes this into the original file.

import { ChangeSet, type EditorState, StateField } from "@codemirror/state";
import type { Splice } from "../bindings";

export const changeLog = StateField.define<ChangeSet>({
  create: ({ doc }) => ChangeSet.empty(doc.length),
  update: (log, { changes }) => log.compose(changes),
});

export function allChanges(state: EditorState): Splice[] {
  const changes: Splice[] = [];
  state.field(changeLog).iterChanges((from, to, _start, _end, inserted) => {
    changes.push({ from, to, insert: inserted.toString() });
  });
  return changes;
}
