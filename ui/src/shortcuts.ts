// Keys that work anywhere in the window.

import { closeCard, step } from "./editor/actions";
import { newDocument, openDocument, save } from "./state/document";
import { cardHost, editor, suggestions } from "./state/editor";
import { showSettings } from "./state/prompts";

const isMac = navigator.userAgent.includes("Mac");

/** By the key's place on the keyboard, since a Tamil layout has no S or O. */
const SHORTCUTS: Record<string, () => unknown> = {
  "Mod+KeyN": newDocument,
  "Mod+KeyO": openDocument,
  "Mod+KeyS": () => save(),
  "Mod+Shift+KeyS": () => save(true),
  "Mod+Comma": () => showSettings("general"),
  "Mod+Period": () => (suggestions.value.current ? focusCard() : visit("next")),
  F8: () => visit("next"),
  "Shift+F8": () => visit("previous"),
  Escape: () => {
    if (suggestions.value.current) closeCard(editor);
    editor.focus();
  },
};

/** A web view may reload the page on these, and the text would go with it. */
const RELOADS = /^((Mod\+)?(Shift\+)?F5|Mod\+(Shift\+)?KeyR)$/;

/** A shortcut as a tooltip writes it. */
export const withMod = (key: string) => (isMac ? `⌘${key}` : `Ctrl+${key}`);

export function onKey(event: KeyboardEvent) {
  if (event.isComposing || event.altKey) return;
  const mod = isMac ? event.metaKey : event.ctrlKey;
  const chord = `${mod ? "Mod+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
  const action = document.querySelector("dialog[open]") ? undefined : SHORTCUTS[chord];
  if (action || RELOADS.test(chord)) event.preventDefault();
  action?.();
}

function visit(direction: "next" | "previous") {
  step(editor, direction);
  focusCard();
}

function focusCard() {
  requestAnimationFrame(() => cardHost.querySelector("button")?.focus({ preventScroll: true }));
}
