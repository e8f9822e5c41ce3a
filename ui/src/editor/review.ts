// Which of the findings the writer sees: the slider, the kind, exemptions and the word being typed decide.

import {
  type EditorState,
  Facet,
  StateEffect,
  type StateEffectType,
  StateField,
} from "@codemirror/state";
import type { Kind } from "../bindings";
import { exemptions, isExempt } from "./exemptions";
import { findings, type Hint } from "./findings";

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
  /** How many there are of each kind, whichever is chosen. */
  counts: Record<Kind, number>;
  /** The one whose card is open. */
  current: Suggestion | undefined;
}

export const sliderMoved = StateEffect.define<number>();
export const kindChosen = StateEffect.define<Kind | "all">();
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

export const chosenKind = StateField.define<Kind | "all">({
  create: () => "all",
  update: (kind, { effects }) => last(effects, kindChosen) ?? kind,
});

const noCounts = () => ({ spelling: 0, grammar: 0, sandhi: 0 });

export const review = Facet.define<Review, Review>({
  combine: ([only]) => only ?? { shown: [], hidden: 0, counts: noCounts(), current: undefined },
});

export const isTyping = (state: EditorState) => state.field(attention) === "typing";

const fields = [findings, sliderStop, chosenKind, attention, exemptions];

export const reviewing = [fields, review.compute([...fields, "selection"], sift)];

function sift(state: EditorState): Review {
  const [stop, kind, typing] = [state.field(sliderStop), state.field(chosenKind), isTyping(state)];
  const cursor = state.selection.main.head;
  const isAtCursor = ({ from, to }: Suggestion) => from <= cursor && cursor <= to;
  const shown: Suggestion[] = [];
  const counts = noCounts();
  let [places, lastPlace] = [0, -1];
  for (const mark = state.field(findings).marks.iter(); mark.value; mark.next()) {
    const suggestion = { from: mark.from, to: mark.to, hint: mark.value.hint };
    const { rule, stops } = suggestion.hint;
    if ((typing && isAtCursor(suggestion)) || isExempt(state, suggestion, rule.id)) continue;
    if (mark.from !== lastPlace) [places, lastPlace] = [places + 1, mark.from];
    if (stop < stops[0] || stops[1] < stop) continue;
    counts[rule.kind]++;
    if (kind === "all" || kind === rule.kind) shown.push(suggestion);
  }
  const current = state.field(attention) === "card" ? shown.find(isAtCursor) : undefined;
  const hidden = places - counts.spelling - counts.grammar - counts.sandhi;
  return { shown, hidden, counts, current };
}

function last<T>(effects: readonly StateEffect<unknown>[], type: StateEffectType<T>) {
  return effects.findLast((effect) => effect.is(type))?.value;
}
