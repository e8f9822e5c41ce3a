// The actions' keys.

import { ACTIONS, type Action, type ActionId } from "./actions";
import { active } from "./state/papers";
import { isLeaving } from "./state/saving";
import { view } from "./state/view";

const isMac = navigator.userAgent.includes("Mac");

const BY_KEYS = new Map(
  Object.values<Action>(ACTIONS).flatMap((action) => action.keys?.map((it) => [it, action]) ?? []),
);

/** A web view may reload the page on these, and the text would go with it. */
const RELOADS = /^((Mod\+)?(Shift\+)?F5|Mod\+(Shift\+)?KeyR)$/;

const NAMES: Record<string, string> = {
  Mod: isMac ? "⌘" : "Ctrl",
  Comma: ",",
  Period: ".",
  Equal: "=",
  Minus: "−",
  Escape: "Esc",
};

/** An action's keys, as a menu or a tooltip writes them. */
export function shortcut(id: ActionId): string | undefined {
  const { keys }: Action = ACTIONS[id];
  return keys?.[0]?.replace(/\w+/g, (key) => NAMES[key] ?? key.replace(/^(Key|Digit)/, ""));
}

/** Does an action, if it can be done now. */
export function perform({ run, isPossible }: Action) {
  if (active.value && !isLeaving.value && isPossible?.(active.value) !== false) run(active.value);
}

export function onKey(event: KeyboardEvent) {
  if (event.isComposing || event.altKey) return;
  const mod = isMac ? event.metaKey : event.ctrlKey;
  const chord = `${mod ? "Mod+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
  const action = BY_KEYS.get(chord);
  const isHere = view.value === "writing" || action?.isGlobal;
  const isFree = !document.querySelector("dialog[open]") || action === ACTIONS["toggle-keyboard"];
  if (action && isHere && isFree) {
    event.preventDefault();
    perform(action);
  }
  if (RELOADS.test(chord)) event.preventDefault();
}
