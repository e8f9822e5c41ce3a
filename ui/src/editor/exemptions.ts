// What the writer has asked to be left alone: dismissed suggestions, and whole passages.

import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Exempt } from "../bindings";

interface Stretch {
  from: number;
  to: number;
}

export const exempted = StateEffect.define<Exempt>();

/** The passages that touch this stretch are to be checked again. */
export const released = StateEffect.define<Stretch>();

const PASSAGE = Decoration.mark({ class: "skipped passage", rule: null });

const range = ({ from, to, rule }: Exempt) =>
  (rule === null ? PASSAGE : Decoration.mark({ rule })).range(from, to);

export const exemptions = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(set, { changes, effects }) {
    // A dismissal is of a word as it stood.
    changes.iterChangedRanges((from, to) => {
      const filter = (start: number, end: number, mark: Decoration) =>
        mark === PASSAGE || end <= from || to <= start;
      set = set.update({ filterFrom: from, filterTo: to, filter });
    });
    set = set.map(changes);
    const add = effects.filter((effect) => effect.is(exempted)).map(({ value }) => range(value));
    for (const { value } of effects.filter((effect) => effect.is(released))) {
      const filter = (_start: number, _end: number, mark: Decoration) => mark !== PASSAGE;
      set = set.update({ filterFrom: value.from, filterTo: value.to, filter });
    }
    return set.update({ add, sort: true });
  },
  provide: (field) =>
    EditorView.decorations.from(field, (set) =>
      set.update({ filter: (_from, _to, mark) => mark === PASSAGE }),
    ),
});

export function allExempt(state: EditorState): Exempt[] {
  const all = [];
  for (const it = state.field(exemptions).iter(); it.value; it.next()) {
    all.push({ from: it.from, to: it.to, rule: it.value.spec.rule });
  }
  return all;
}

/** Whether a suggestion of `rule` is not to be shown here. */
export function isExempt(state: EditorState, { from, to }: Stretch, rule: string): boolean {
  if (state.field(exemptions).size === 0) return false;
  let found = false;
  state.field(exemptions).between(from, to, (start, end, mark) => {
    const isSame = start === from && end === to && mark.spec.rule === rule;
    found ||= mark === PASSAGE ? start < to && from < end : isSame;
  });
  return found;
}

/** Whether the selection lies within a passage that is not checked. */
export function isInPassage(state: EditorState): boolean {
  const { from, to } = state.selection.main;
  let found = false;
  state.field(exemptions).between(from, to, (start, end, mark) => {
    found ||= mark === PASSAGE && start <= from && to <= end;
  });
  return found;
}

export function togglePassage(view: EditorView) {
  const { from, to, empty } = view.state.selection.main;
  if (isInPassage(view.state)) view.dispatch({ effects: released.of({ from, to }) });
  else if (!empty) {
    view.dispatch({ effects: exempted.of({ from, to, rule: null }), selection: { anchor: to } });
  }
}
