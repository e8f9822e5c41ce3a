// The one editor, and its state as signals for the rest of the window.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Compartment, EditorState } from "@codemirror/state";
import { drawSelection, EditorView, keymap, placeholder } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { cardTooltip } from "../editor/card";
import { checking } from "../editor/checking";
import { outdated } from "../editor/findings";
import { review, reviewing, sliderMoved, sliderStop } from "../editor/review";
import { underlines } from "../editor/underlines";
import { t } from "../messages";
import { check, loaded, stop } from "./model";
import { filters } from "./preferences";

const labels = new Compartment();

/** The editor places this under the current suggestion, and the card is rendered into it. */
export const cardHost = document.createElement("div");

export const editor = new EditorView({ state: stateWith("") });
export const editorState = signal(editor.state);
export const text = computed(() => editorState.value.doc);
export const suggestions = computed(() => editorState.value.facet(review));

/** Starts on another text, with no history. */
export function edit(doc: string) {
  editor.setState(stateWith(doc));
  editor.scrollDOM.scrollTop = 0;
  editorState.value = editor.state;
}

stop.subscribe(() => editor.dispatch({ effects: sliderMoved.of(stop.value) }));
loaded.subscribe(() => editor.dispatch({ effects: outdated.of(null) }));
filters.subscribe(() => editor.dispatch({ effects: outdated.of(null) }));
effect(() => {
  const effects = labels.reconfigure(currentLabels());
  untracked(() => editor.dispatch({ effects }));
});

function stateWith(doc: string): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      reviewing,
      sliderStop.init(() => stop.value),
      checking(check),
      underlines,
      cardTooltip(cardHost),
      history(),
      drawSelection(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      labels.of(currentLabels()),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ state }) => {
        editorState.value = state;
      }),
    ],
  });
}

function currentLabels() {
  return [
    placeholder(t("editor-placeholder")),
    EditorView.contentAttributes.of({ lang: "ta", "aria-label": t("editor") }),
  ];
}
