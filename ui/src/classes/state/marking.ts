// The essay that is being marked, the place in it, and what the teacher can do there.

import { computed, signal } from "@preact/signals";
import { type Action, commands, type Mark, type MarkVerdict, type Script } from "../../bindings";
import { language } from "../../state/preferences";
import { attempt } from "../../state/prompts";
import { assignmentId } from "./register";
import { report, tab } from "./results";

/** A stretch of the essay, in the offsets that its pieces and marks have. */
export interface Place {
  start: number;
  end: number;
}

const chosen = signal<number>();
const opened = signal<{ assignment: number; script: Script }>();

export const rows = computed(() => report.value?.table.rows ?? []);

export const student = computed(
  () =>
    (
      rows.value.find((row) => row.student === chosen.value) ??
      rows.value.find((row) => row.tally) ??
      rows.value[0]
    )?.student,
);

export const script = computed(() => {
  const { assignment, script } = opened.value ?? {};
  const isCurrent = assignment === assignmentId.value && script?.row.student === student.value;
  return isCurrent ? script : undefined;
});

/** With the version that it is in, since offsets in one text mean nothing in another. */
const picked = signal<Partial<Place> & { version?: string }>();

/** What the teacher picked, or else the first mark that waits for a verdict. */
export const place = computed((): Place | undefined => {
  const { start, end, version } = picked.value ?? {};
  if (start !== undefined && end && version === script.value?.version) return { start, end };
  const marks = script.value?.marks ?? [];
  return marks.find((it) => it.start === start) ?? marks.find((it) => !it.verdict) ?? marks[0];
});

export const current = computed(() =>
  script.value?.marks.find((it) => it.start === place.value?.start && it.end === place.value.end),
);

export function pick(next: Place | undefined) {
  if (next) picked.value = { start: next.start, end: next.end, version: script.value?.version };
}

/** Opens a student's essay, at the mark that starts at `start` if there is one. */
export function openEssay(next: number, start?: number) {
  chosen.value = next;
  picked.value = { start };
  tab.value = "mark";
}

export function turnPage(by: 1 | -1) {
  const next = rows.value[rows.value.findIndex((row) => row.student === student.value) + by];
  if (next) openEssay(next.student);
}

export function stepMark(by: 1 | -1) {
  const marks = script.value?.marks ?? [];
  const { start = -1, end = -1 } = place.value ?? {};
  const isBeyond = (mark: Mark) => by * (mark.start - start || mark.end - end) > 0;
  pick(by > 0 ? marks.find(isBeyond) : marks.findLast(isBeyond));
}

/** Moves to the next or previous word, or takes it in as well. */
export function stepWord(by: 1 | -1, isExtending: boolean) {
  const words = script.value?.pieces.filter((piece) => piece.isMarkable) ?? [];
  const from = place.value;
  if (!from) return pick(words[0]);
  const word =
    by > 0
      ? words.find((it) => it.start >= from.end)
      : words.findLast((it) => it.end <= from.start);
  pick(word && isExtending ? span([from, word]) : word);
}

export const span = (places: Place[]): Place => ({
  start: Math.min(...places.map(({ start }) => start)),
  end: Math.max(...places.map(({ end }) => end)),
});

/** Gives the current mark a verdict, and goes on to the next that has none. */
export function judge(verdict: MarkVerdict) {
  const [mark, marks] = [current.value, script.value?.marks ?? []];
  if (!mark) return;
  const { start, end, topic, fix, note, isOwn } = mark;
  const waiting = marks.filter((it) => !it.verdict && it !== mark);
  pick(waiting.find((it) => it.start > start) ?? waiting[0] ?? mark);
  if (isOwn) return verdict === "dismissed" ? act({ undo: [start, end] }) : undefined;
  // The next key may come before the answer does.
  opened.value &&= {
    ...opened.value,
    script: {
      ...opened.value.script,
      marks: marks.map((it) => (it === mark ? { ...it, verdict } : it)),
    },
  };
  return act({ rule: { start, end, verdict, topic: topic.id, fix, note } });
}

export function undo() {
  const mark = current.value;
  if (mark?.verdict) return act({ undo: [mark.start, mark.end] });
}

let queue: Promise<unknown> = Promise.resolve();

/** Reads the essay, after doing `action` in it. Actions reach the library in the order of the keys. */
export function act(action?: Action): Promise<unknown> {
  const [assignment, whose, shown] = [assignmentId.peek(), student.peek(), script.peek()];
  if (assignment === undefined || whose === undefined) return queue;
  const done: [string, Action] | null = action && shown ? [shown.version, action] : null;
  const send = (it: typeof done) =>
    attempt(commands.markEssay(assignment, whose, it, language.peek()));
  const mine: Promise<unknown> = queue.then(async () => {
    const answer = await send(done);
    const next = answer ?? (done && (await send(null)));
    if (next && queue === mine) {
      opened.value = { assignment, script: next };
    }
    return answer;
  });
  queue = mine;
  return mine;
}

/** Waits until every action has been kept. */
export const settled = () => queue;
