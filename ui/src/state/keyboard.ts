// The switch for typing Tamil on an English keyboard.

import { computed } from "@preact/signals";
import { commands, type Keyboard } from "../bindings";
import { Typist } from "../typing";
import { set, settings } from "./preferences";

export const KEYBOARDS = [null, "phonetic", "tamil99"] as const satisfies (Keyboard | null)[];

export const keyboard = computed(() => settings.value?.keyboard ?? null);
export const typist = new Typist();

let lastUsed: Keyboard = "phonetic";

/** Goes between the system's own keyboard and the layout that was last used. */
export const toggleKeyboard = () => set({ keyboard: keyboard.value ? null : lastUsed });

keyboard.subscribe(async (chosen) => {
  lastUsed = chosen ?? lastUsed;
  const layout = chosen ? await commands.layout(chosen) : undefined;
  if (chosen === keyboard.value) typist.layout = layout;
});
