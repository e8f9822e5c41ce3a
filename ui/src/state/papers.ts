// The open documents, and which of them is in the editor.

import { batch, computed, signal } from "@preact/signals";
import { edit, edition, editor, editorState, treatAsMarkdown } from "./editor";
import type { Paper } from "./paper";

export const papers = signal<Paper[]>([]);

/** There is always one, once the app has started. */
export const active = signal<Paper>();

editorState.subscribe((state) => {
  if (active.value) active.value.state.value = state;
});

computed(() => active.value?.file.value.format === "markdown" && active.value).subscribe((paper) =>
  treatAsMarkdown(paper !== false),
);

export function activate(paper: Paper) {
  if (paper === active.value) return;
  if (active.value) {
    active.value.parked = { scroll: editor.scrollSnapshot(), edition: edition.value };
  }
  batch(() => {
    active.value = paper;
    edit(paper.state.value, paper.parked?.edition !== edition.value);
  });
  if (paper.parked) editor.dispatch({ effects: paper.parked.scroll });
  else editor.scrollDOM.scrollTop = 0;
}

/** Goes `by` documents to the right, round at the ends. */
export function cycle(by: 1 | -1) {
  const at = papers.value.findIndex(({ id }) => id === active.value?.id);
  const next = papers.value.at((at + by) % papers.value.length);
  if (next) activate(next);
}

/** Adds a document and shows it. A file that is open already is only shown. */
export function add(paper: Paper) {
  const { path } = paper.file.value;
  const twin = papers.value.find((it) => path !== null && it.file.value.path === path);
  if (twin && !paper.isUnsaved.value) {
    activate(twin);
    return paper.close();
  }
  const blank = paper.isBlank ? undefined : papers.value.find((it) => it.isBlank);
  if (blank) return replace(blank, paper, true);
  papers.value = [...papers.value, paper];
  return activate(paper);
}

/** Closes `old`, and puts `paper` in its place. */
export function replace(old: Paper, paper: Paper, isShown = old === active.value) {
  papers.value = papers.value.map((it) => (it === old ? paper : it));
  if (isShown) activate(paper);
  return old.close();
}

/** Closes a document that is not the only one. */
export function remove(paper: Paper) {
  if (paper === active.value) cycle(paper === papers.value.at(-1) ? -1 : 1);
  papers.value = papers.value.filter((it) => it !== paper);
  return paper.close();
}
