// The one editor, and its state as signals for the rest of the window.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { search } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { drawSelection, EditorView, keymap, placeholder } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { commands, type Opened } from "../bindings";
import { cardTooltip } from "../editor/card";
import { changeLog } from "../editor/changes";
import { checking } from "../editor/checking";
import { exempted } from "../editor/exemptions";
import { outdated } from "../editor/findings";
import { parts } from "../editor/parts";
import { review, reviewing, sliderMoved } from "../editor/review";
import { followSkips, skips } from "../editor/skips";
import { underlines } from "../editor/underlines";
import { t } from "../messages";
import { entries } from "./dictionary";
import { typist } from "./keyboard";
import { check, loaded, stop } from "./model";
import { settings } from "./preferences";

const labels = new Compartment();
const markdown = new Compartment();
const FOLLOW_MARKDOWN = followSkips(commands.markdownSkips);

/** The editor places this under the current suggestion, and the card is rendered into it. */
export const cardHost = document.createElement("div");

/** Likewise for the bar that finds and replaces. */
export const findHost = document.createElement("div");

const extensions = [
  reviewing,
  changeLog,
  checking(check),
  underlines,
  cardTooltip(cardHost),
  search({
    createPanel: () => ({ dom: findHost, top: true }),
    scrollToMatch: (match) => EditorView.scrollIntoView(match, { yMargin: 160 }),
  }),
  typist.inEditor,
  history(),
  drawSelection(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  labels.of([]),
  markdown.of([]),
  EditorView.lineWrapping,
  EditorView.updateListener.of(({ state }) => {
    editorState.value = state;
  }),
];

export const editor = new EditorView({ extensions });
export const editorState = signal(editor.state);
export const text = computed(() => editorState.value.doc);
export const suggestions = computed(() => editorState.value.facet(review));

const switches = computed(() => JSON.stringify(settings.value?.rules));

/** Is new whenever the same text would get other suggestions. */
export const edition = computed(() => [loaded.value, switches.value, entries.value]);

/** A document with the work that was done on it, which one undo takes back. */
export function stateOf(opened: Opened): EditorState {
  const { changes, exempt } = opened.work;
  const own = [parts(opened.parts), skips(opened.skips)];
  const original = EditorState.create({ doc: opened.text, extensions: [extensions, own] });
  return original.update({ changes, effects: exempt.map((it) => exempted.of(it)) }).state;
}

/** Puts another document in the editor, and tells it of all that has changed meanwhile. */
export function edit(state: EditorState, isOutdated: boolean) {
  editor.setState(state);
  const effects = [sliderMoved.of(stop.value), currentLabels()];
  editor.dispatch({ effects: isOutdated ? [...effects, outdated.of(null)] : effects });
}

export function treatAsMarkdown(isMarkdown: boolean) {
  editor.dispatch({ effects: markdown.reconfigure(isMarkdown ? FOLLOW_MARKDOWN : []) });
}

stop.subscribe(() => editor.dispatch({ effects: sliderMoved.of(stop.value) }));
edition.subscribe(() => editor.dispatch({ effects: outdated.of(null) }));
effect(() => {
  const effects = currentLabels();
  untracked(() => editor.dispatch({ effects }));
});

function currentLabels() {
  const places = ["cell", "text-box", "footnote", "header", "footer"];
  const style = places.map((place) => `--${place}: ${JSON.stringify(t(`place-${place}`))}`);
  return labels.reconfigure([
    placeholder(t("editor-placeholder")),
    EditorView.contentAttributes.of({ lang: "ta", "aria-label": t("editor") }),
    EditorView.editorAttributes.of({ style: style.join(";") }),
  ]);
}
