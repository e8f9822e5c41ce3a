// All that can be done from a menu or by a key. Each id is that of a message.

import { closeSearchPanel, openSearchPanel } from "@codemirror/search";
import { closeCard, step } from "./editor/actions";
import { isInPassage, togglePassage } from "./editor/exemptions";
import { cardHost, editor, editorState, findHost, suggestions } from "./state/editor";
import { toggleKeyboard } from "./state/keyboard";
import { newDocument, openClipboard, openDocuments } from "./state/opening";
import type { Paper } from "./state/paper";
import { cycle } from "./state/papers";
import { setTextSize, TEXT_SIZE, textSize } from "./state/preferences";
import { showDialog, showSettings } from "./state/prompts";
import { close, copyText, exportSuggestions, save } from "./state/saving";

export interface Action {
  /** By the key's place on the keyboard, since a Tamil layout has no S or O. */
  keys?: string[];
  run: (paper: Paper) => unknown;
  isPossible?: (paper: Paper) => boolean;
  isChecked?: (paper: Paper) => boolean;
  /** Whether its keys work outside the writing view too. */
  isGlobal?: boolean;
}

const isWord = (paper: Paper) => paper.file.value.format === "docx";
const hasSuggestions = () => suggestions.value.shown.length > 0;

export const ACTIONS = {
  new: { keys: ["Mod+KeyN"], run: newDocument },
  open: { keys: ["Mod+KeyO"], run: openDocuments },
  save: { keys: ["Mod+KeyS"], run: (paper) => save(paper) },
  "save-as": { keys: ["Mod+Shift+KeyS"], run: (paper) => save(paper, true) },
  "close-document": { keys: ["Mod+KeyW"], run: close },
  "next-document": { keys: ["Mod+PageDown", "Mod+Tab"], run: () => cycle(1) },
  "previous-document": { keys: ["Mod+PageUp", "Mod+Shift+Tab"], run: () => cycle(-1) },
  "track-edits": {
    run: toggleTracking,
    isPossible: isWord,
    isChecked: (paper) => paper.trackedAs.value !== null,
  },
  "export-suggestions": {
    run: exportSuggestions,
    isPossible: (paper) => isWord(paper) && hasSuggestions(),
  },
  "check-clipboard": { keys: ["Mod+Shift+KeyV"], run: openClipboard, isGlobal: true },
  "copy-text": { keys: ["Mod+Shift+KeyC"], run: copyText },
  convert: { run: () => showDialog({ name: "convert" }) },
  find: { keys: ["Mod+KeyF", "Mod+KeyH"], run: find },
  "accept-all": {
    keys: ["Mod+Shift+KeyA"],
    run: () => showDialog({ name: "accept-all" }),
    isPossible: hasSuggestions,
  },
  "do-not-check": {
    keys: ["Mod+Shift+KeyD"],
    run: () => togglePassage(editor),
    isPossible: () => !editorState.value.selection.main.empty || isInPassage(editorState.value),
    isChecked: () => isInPassage(editorState.value),
  },
  "larger-text": { keys: ["Mod+Equal", "Mod+Shift+Equal"], run: () => resize(2) },
  "smaller-text": { keys: ["Mod+Minus"], run: () => resize(-2) },
  "usual-text": { keys: ["Mod+Digit0"], run: () => setTextSize(TEXT_SIZE.usual) },
  guide: { keys: ["F1"], run: guide },
  "toggle-keyboard": { keys: ["F2"], run: toggleKeyboard, isGlobal: true },
  "open-menu": {
    keys: ["F10"],
    run: () => document.querySelector<HTMLElement>(".menu > *")?.click(),
  },
  settings: { keys: ["Mod+Comma"], run: () => showSettings("general"), isGlobal: true },
  "next-suggestion": { keys: ["F8"], run: () => visit("next") },
  "previous-suggestion": { keys: ["Shift+F8"], run: () => visit("previous") },
  "open-card": {
    keys: ["Mod+Period"],
    run: () => (suggestions.value.current ? focusCard() : visit("next")),
  },
  "back-to-text": { keys: ["Escape"], run: backToText },
} satisfies Record<string, Action>;

export type ActionId = keyof typeof ACTIONS;

const resize = (by: number) => setTextSize(textSize.value + by);

function guide() {
  showDialog({ name: "guide", rule: suggestions.value.current?.hint.rule.id });
}

function toggleTracking(paper: Paper) {
  if (paper.trackedAs.value === null) showDialog({ name: "track" });
  else paper.trackedAs.value = null;
}

function find() {
  openSearchPanel(editor);
  requestAnimationFrame(() => {
    findHost.querySelector("input")?.focus();
    findHost.querySelector("input")?.select();
  });
}

function backToText() {
  if (suggestions.value.current) closeCard(editor);
  else closeSearchPanel(editor);
  editor.focus();
}

function visit(direction: "next" | "previous") {
  step(editor, direction);
  focusCard();
}

function focusCard() {
  const first = () => cardHost.querySelector<HTMLElement>(".replacements button, footer button");
  requestAnimationFrame(() => first()?.focus({ preventScroll: true }));
}
