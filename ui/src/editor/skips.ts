// What the document itself says is not for checking: code, markup, text marked "no proofing".

import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import type { Paragraph, Skipped } from "../bindings";
import { outdated } from "./findings";

/** Shorter than the pause before a check, so that new code is seldom checked even once. */
const PAUSE_MS = 100;

const MARKUP = Decoration.mark({ class: "skipped" });
const OPAQUE = Decoration.mark({ class: "skipped opaque" });

const found = StateEffect.define<DecorationSet>();

const field = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (set, { changes, effects }) =>
    effects.find((effect) => effect.is(found))?.value ?? set.map(changes),
  provide: (own) => EditorView.decorations.from(own),
});

const toSet = (all: Skipped[]) =>
  Decoration.set(
    all
      .filter(({ from, to }) => from < to)
      .map(({ from, to, isMarkup }) => (isMarkup ? MARKUP : OPAQUE).range(from, to)),
  );

export const skips = (all: Skipped[]) => field.init(() => toSet(all));

/** The paragraph at `position`, as the checker takes it. */
export function paragraphAt(state: EditorState, position: number): Paragraph {
  const line = state.doc.lineAt(position);
  const within: Skipped[] = [];
  state.field(field, false)?.between(line.from, line.to, (start, end, mark) => {
    const [from, to] = [Math.max(start, line.from) - line.from, Math.min(end, line.to) - line.from];
    if (from < to) within.push({ from, to, isMarkup: mark === MARKUP });
  });
  return { text: line.text, skips: within };
}

/** Asks `find` again whenever typing pauses, since one backtick can turn a whole page into code. */
export const followSkips = (find: (text: string) => Promise<Skipped[]>) =>
  ViewPlugin.define((view) => {
    const refresh = async () => {
      const { doc } = view.state;
      const fresh = toSet(await find(doc.toString()));
      if (view.state.doc !== doc) return;
      if (view.compositionStarted) return later();
      const effects: StateEffect<unknown>[] = [];
      RangeSet.compare([view.state.field(field)], [fresh], view.state.changes(), {
        compareRange: (from, to) => effects.push(outdated.of({ from, to })),
        comparePoint: () => undefined,
      });
      if (effects.length > 0) view.dispatch({ effects: [found.of(fresh), ...effects] });
    };
    let timer = setTimeout(refresh);
    function later() {
      clearTimeout(timer);
      timer = setTimeout(refresh, PAUSE_MS);
    }
    return {
      update: ({ docChanged }) => docChanged && later(),
      destroy: () => clearTimeout(timer),
    };
  });
