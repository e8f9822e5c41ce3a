// The user's words and house style, as the library last gave them.

import { signal } from "@preact/signals";
import { commands, type Entry } from "../bindings";
import { t } from "../messages";
import { announce, attempt } from "./prompts";

export const entries = signal<Entry[]>([]);

export const readDictionary = () => adopt(commands.dictionary());
export const addWords = (text: string) => adopt(commands.addWords(text));
export const addStyle = (word: string, avoid: string) => adopt(commands.addStyle(word, avoid));
export const removeEntry = (entry: Entry) => adopt(commands.removeEntry(entry));
export const exportWords = () => attempt(commands.exportWords(t("export")));

export async function importWords() {
  const before = entries.value.length;
  await adopt(commands.importWords(t("import")));
  const count = entries.value.length - before;
  if (count > 0) announce(t("imported", { count }));
}

/** Whether the change was made. */
async function adopt(answer: Promise<Entry[]>): Promise<boolean> {
  const now = await attempt(answer);
  entries.value = now ?? entries.value;
  return now !== undefined;
}
