// Marking by keyboard. Keys go by their place, since a Tamil layout has no E or M.

import {
  act,
  current,
  judge,
  place,
  script,
  stepMark,
  stepWord,
  turnPage,
  undo,
} from "./state/marking";
import { showDialog } from "./state/register";

const isComment = () => current.value?.verdict === "comment";

export const edit = () => place.value && showDialog({ name: isComment() ? "comment" : "mark" });
export const comment = () => place.value && showDialog({ name: "comment" });
export const remark = () => script.value?.row.tally && showDialog({ name: "remark" });

const KEYS: Record<string, (isShifted: boolean) => unknown> = {
  ArrowDown: () => stepMark(1),
  ArrowUp: () => stepMark(-1),
  F8: (isShifted) => stepMark(isShifted ? -1 : 1),
  ArrowRight: (isShifted) => stepWord(1, isShifted),
  ArrowLeft: (isShifted) => stepWord(-1, isShifted),
  Enter: () => judge("confirmed"),
  NumpadEnter: () => judge("confirmed"),
  Delete: () => judge("dismissed"),
  Backspace: () => judge("dismissed"),
  KeyE: edit,
  KeyM: edit,
  KeyC: comment,
  KeyR: remark,
  KeyU: undo,
  KeyA: () => script.value?.row.tally && act("confirmRest"),
  KeyN: () => turnPage(1),
  KeyP: () => turnPage(-1),
};

export function onMarkingKey(event: KeyboardEvent) {
  const { target, code, shiftKey } = event;
  // What the teacher has reached with Tab keeps its own keys.
  const isOnControl =
    target instanceof Element && target.matches(":is(button, input, select):focus-visible");
  const isTheirs = isOnControl && !code.startsWith("Key");
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (!KEYS[code] || isTheirs || isChord || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  document.querySelector<HTMLElement>(".essay")?.focus({ preventScroll: true });
  KEYS[code](shiftKey);
}
