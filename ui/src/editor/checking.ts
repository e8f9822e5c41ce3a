// Sends unchecked paragraphs to the checker, a batch at a time, whenever the writer pauses.

import type { EditorState } from "@codemirror/state";
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Paragraph } from "../bindings";
import { answered, findings, type Hint, type Ticket } from "./findings";
import { paragraphAt } from "./skips";

/** Gives each paragraph's hints. It never rejects. */
export type Check = (paragraphs: Paragraph[]) => Promise<Hint[][]>;

export const PAUSE_MS = 250;

/** Batches grow from this length for as long as they are quick, so new typing never waits long. */
const SHORTEST_BATCH = 400;
const LONGEST_BATCH = 6000;
const QUICK_MS = 150;

export const isChecked = (state: EditorState) => state.field(findings).tickets.size === 0;

export const checking = (check: Check) => ViewPlugin.define((view) => new Scheduler(view, check));

class Scheduler {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isWaitingForAnswers = false;
  private isDestroyed = false;
  private batchLength = SHORTEST_BATCH;

  constructor(
    private readonly view: EditorView,
    private readonly check: Check,
  ) {
    this.runIn(0);
  }

  update({ docChanged, state }: ViewUpdate) {
    if (docChanged) this.runIn(PAUSE_MS);
    else if (!this.timer && !isChecked(state)) this.runIn(0);
  }

  destroy() {
    this.isDestroyed = true;
    clearTimeout(this.timer);
  }

  private runIn(delay: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (!this.isWaitingForAnswers) void this.run();
    }, delay);
  }

  private async run() {
    const batch = this.nextBatch();
    if (batch.size === 0) return;
    this.isWaitingForAnswers = true;
    const started = performance.now();
    const hints = await this.check([...batch.values()]);
    const length = [...batch.values()].reduce((sum, { text }) => sum + text.length, 0);
    const next = performance.now() - started < QUICK_MS ? length * 2 : length / 2;
    this.batchLength = Math.min(Math.max(next, SHORTEST_BATCH), LONGEST_BATCH);
    while (this.view.compositionStarted && !this.isDestroyed) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    this.isWaitingForAnswers = false;
    if (this.isDestroyed) return;
    const answers = new Map([...batch.keys()].map((ticket, at) => [ticket, hints[at] ?? []]));
    this.view.dispatch({ effects: answered.of(answers) });
  }

  /** The paragraph with the cursor comes first, if it is on the screen; then those from there on. */
  private nextBatch(): Map<Ticket, Paragraph> {
    const { state, viewport } = this.view;
    const { tickets } = state.field(findings);
    const cursor = state.doc.lineAt(state.selection.main.head).from;
    const stretches = [viewport, { from: viewport.from, to: Infinity }, { from: 0, to: Infinity }];
    if (viewport.from <= cursor && cursor <= viewport.to) {
      stretches.unshift({ from: cursor, to: cursor });
    }
    const batch = new Map<Ticket, Paragraph>();
    let length = 0;
    for (const { from, to } of stretches) {
      tickets.between(from, to, (start, _end, ticket) => {
        const paragraph = paragraphAt(state, start);
        batch.set(ticket, paragraph);
        length += paragraph.text.length;
        return length < this.batchLength ? undefined : false;
      });
      if (batch.size > 0) break;
    }
    return batch;
  }
}
