// Which of the findings the writer sees: the slider, dismissals and the word being typed decide.

import {
  type EditorState,
  Facet,
  RangeSet,
  StateEffect,
  type StateEffectType,
  StateField,
} from "@codemirror/state";
import type { Hint } from "../bindings";
import { findings, Mark } from "./findings";

export interface Suggestion {
  from: number;
  to: number;
  hint: Hint;
}

export interface Review {
  /** In the order of the text. */
  shown: Suggestion[];
  /** How many more there are with the slider elsewhere. */
  hidden: number;
  /** The one whose card is open. */
  current: Suggestion | undefined;
}

export const sliderMoved = StateEffect.define<number>();
export const dismissed = StateEffect.define<Suggestion>();
export const attended = StateEffect.define<Attention>();

/** What is happening at the cursor. */
type Attention = "typing" | "card" | "nothing";

export const sliderStop = StateField.define<number>({
  create: () => 0,
  update: (stop, { effects }) => last(effects, sliderMoved) ?? stop,
});

const attention = StateField.define<Attention>({
  create: () => "nothing",
  update(before, transaction) {
    const told = last(transaction.effects, attended);
    if (told) return told;
    if (transaction.isUserEvent("input.type") || transaction.isUserEvent("delete")) return "typing";
    return transaction.docChanged || transaction.selection ? "nothing" : before;
  },
});

const dismissals = StateField.define<RangeSet<Mark>>({
  create: () => RangeSet.empty,
  update(marks, { changes, effects }) {
    const it = last(effects, dismissed);
    return marks.map(changes).update({ add: it ? [new Mark(it.hint).range(it.from, it.to)] : [] });
  },
});

export const review = Facet.define<Review, Review>({
  combine: ([only]) => only ?? { shown: [], hidden: 0, current: undefined },
});

export const isTyping = (state: EditorState) => state.field(attention) === "typing";

export const reviewing = [
  findings,
  sliderStop,
  attention,
  dismissals,
  review.compute([findings, sliderStop, attention, dismissals, "selection"], sift),
];

function sift(state: EditorState): Review {
  const stop = state.field(sliderStop);
  const cursor = state.selection.main.head;
  const isAtCursor = ({ from, to }: Suggestion) => from <= cursor && cursor <= to;
  const shown: Suggestion[] = [];
  const places = new Set<number>();
  for (const mark = state.field(findings).marks.iter(); mark.value; mark.next()) {
    const suggestion = { from: mark.from, to: mark.to, hint: mark.value.hint };
    if ((isAtCursor(suggestion) && isTyping(state)) || isDismissed(state, suggestion)) continue;
    const [lowest, highest] = suggestion.hint.stops;
    if (lowest <= stop && stop <= highest) shown.push(suggestion);
    places.add(suggestion.from);
  }
  const current = state.field(attention) === "card" ? shown.find(isAtCursor) : undefined;
  return { shown, hidden: places.size - shown.length, current };
}

function isDismissed(state: EditorState, { from, to, hint }: Suggestion): boolean {
  let found = false;
  state.field(dismissals).between(from, to, (start, _end, { hint: old }) => {
    found ||= start === from && old.original === hint.original && old.rule.id === hint.rule.id;
  });
  return found;
}

function last<T>(effects: readonly StateEffect<unknown>[], type: StateEffectType<T>) {
  return effects.findLast((effect) => effect.is(type))?.value;
}
