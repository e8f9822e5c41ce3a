// The file behind the text. Nothing here lets go of unsaved text without the writer's word.

import { computed, signal } from "@preact/signals";
import { commands, type Opened } from "../bindings";
import { t } from "../messages";
import { edit, editor, text } from "./editor";
import { ask, attempt, notice } from "./prompts";

const fileName = signal<string | null>(null);
const savedText = signal(text.value);

export const name = computed(() => fileName.value ?? t("untitled"));
export const isUnsaved = computed(() => !text.value.eq(savedText.value));

/** While the text is about to be replaced, nothing more can be typed into it. */
export const isLeaving = signal(true);

/** One thing happens to the file at a time. */
let isBusy = false;

export const save = (elsewhere = false) => alone(() => write(elsewhere));

export const startDocument = () => leave(async () => show(await commands.firstDocument()));

export const newDocument = () =>
  leave(async () => {
    await commands.newDocument();
    show({ name: null, text: "" });
  });

export const openDocument = () =>
  leave(async () => {
    const opened = await commands.openDocument(t("open"));
    if (opened) show(opened);
  });

/** Does something that ends this text, once it is saved or the writer has given it up. */
export function leave(next: () => Promise<unknown>) {
  return alone(async () => {
    isLeaving.value = true;
    try {
      if (await mayLeave()) await next();
    } finally {
      isLeaving.value = false;
    }
  });
}

async function mayLeave(): Promise<boolean> {
  if (!isUnsaved.value) return true;
  const choice = await ask("unsaved", ["save", "discard"]);
  return choice === "discard" || (choice === "save" && (await write(false)));
}

/** Whether the text was saved. */
async function write(elsewhere: boolean): Promise<boolean> {
  if (!elsewhere && (await commands.isOvertaken())) {
    const choice = await ask("overtaken", ["save-as", "overwrite"]);
    if (!choice) return false;
    elsewhere = choice === "save-as";
  }
  const { doc } = editor.state;
  const savedAs = await commands.saveDocument(doc.toString(), elsewhere, t("save"));
  if (savedAs === null) return false;
  fileName.value = savedAs;
  savedText.value = doc;
  if (notice.value?.headline === "failure-write") notice.value = undefined;
  return true;
}

function show(opened: Opened) {
  edit(opened.text);
  fileName.value = opened.name;
  savedText.value = text.value;
}

async function alone(work: () => Promise<unknown>) {
  if (isBusy) return;
  isBusy = true;
  await attempt(work());
  isBusy = false;
}
