// What the checker has said about the text, and which paragraphs it has yet to see.

import {
  type Range,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from "@codemirror/state";
import type { Found, RuleInfo } from "../bindings";

/** What the checker found in a paragraph. All the hints of one rule share its description. */
export type Hint = Omit<Found, "rule"> & { rule: RuleInfo };

/**
 * Stands at the start of a paragraph that awaits its check. Any edit to the paragraph issues a new
 * ticket, so a late result finds its own gone and never lands on changed text.
 */
export class Ticket extends RangeValue {}

/** A hint in its place in the text. */
export class Mark extends RangeValue {
  // What is typed at either end is not part of it.
  override startSide = 1;
  override endSide = -1;

  constructor(readonly hint: Hint) {
    super();
  }
}

interface Findings {
  tickets: RangeSet<Ticket>;
  marks: RangeSet<Mark>;
}

/** The checker's answers, by the tickets of their paragraphs. */
export const answered = StateEffect.define<Map<Ticket, Hint[]>>();

/** This stretch, or with `null` the whole text, needs another check. Its marks stay until then. */
export const outdated = StateEffect.define<{ from: number; to: number } | null>();

export const findings = StateField.define<Findings>({
  create: ({ doc }) => ({ tickets: RangeSet.of(issue(doc)), marks: RangeSet.empty }),
  update(value, transaction) {
    const doc = transaction.newDoc;
    let next = transaction.docChanged ? afterEdit(value, transaction) : value;
    for (const effect of transaction.effects) {
      if (effect.is(answered)) next = afterAnswers(next, effect.value, doc);
      if (effect.is(outdated)) {
        const { from, to } = effect.value ?? { from: 0, to: doc.length };
        next = { ...next, tickets: reissue(next.tickets, doc, from, to) };
      }
    }
    return next;
  },
});

function afterEdit({ tickets, marks }: Findings, { changes, newDoc }: Transaction): Findings {
  changes.iterChangedRanges((from, to) => {
    marks = replace(marks, from, to, []);
  });
  tickets = tickets.map(changes);
  changes.iterChangedRanges((_oldFrom, _oldTo, from, to) => {
    tickets = reissue(tickets, newDoc, from, to);
  });
  return { tickets, marks: marks.map(changes) };
}

function afterAnswers({ tickets, marks }: Findings, answers: Map<Ticket, Hint[]>, doc: Text) {
  for (const ticket = tickets.iter(); ticket.value; ticket.next()) {
    const hints = answers.get(ticket.value);
    if (!hints) continue;
    const { from, to } = doc.lineAt(ticket.from);
    const found = hints.map((hint) => new Mark(hint).range(from + hint.start, from + hint.end));
    marks = replace(marks, from, to, found);
  }
  return { tickets: tickets.update({ filter: (_from, _to, it) => !answers.has(it) }), marks };
}

function reissue(tickets: RangeSet<Ticket>, doc: Text, from: number, to: number) {
  const [start, end] = [doc.lineAt(from).from, doc.lineAt(to).to];
  return replace(tickets, start, end, issue(doc, start, end));
}

/** A ticket for each paragraph that has any text, from the one that starts at `from`. */
function issue(doc: Text, from = 0, to = doc.length): Range<Ticket>[] {
  const tickets = [];
  for (let start = from; start < to; ) {
    const line = doc.lineAt(start);
    if (line.length > 0) tickets.push(new Ticket().range(start));
    start = line.to + 1;
  }
  return tickets;
}

/** `set` with `add` in place of whatever touches the stretch from `from` to `to`. */
function replace<T extends RangeValue>(
  set: RangeSet<T>,
  from: number,
  to: number,
  add: Range<T>[],
) {
  return set.update({ filterFrom: from, filterTo: to, filter: () => false, add, sort: true });
}
