// Saving and closing. Nothing here lets go of unsaved text without the writer's word.

import { batch, signal } from "@preact/signals";
import { commands } from "../bindings";
import { changesFor } from "../editor/actions";
import { t } from "../messages";
import { suggestions, text } from "./editor";
import { Paper } from "./paper";
import { activate, papers, remove, replace } from "./papers";
import { announce, ask, attempt, notice } from "./prompts";
import { show } from "./view";

/** While a text is about to be closed, nothing more can be typed into it. */
export const isLeaving = signal(false);

/** One thing happens to the files at a time. */
let isBusy = false;

export const save = (paper: Paper, elsewhere = false) => alone(() => write(paper, elsewhere));

export const close = (paper: Paper) =>
  leaving([paper], async () => {
    if (papers.value.length > 1) await remove(paper);
    else await replace(paper, new Paper(await commands.newDocument()));
  });

/** Does something that ends the app, once every text is saved or the writer has given it up. */
export const leave = (next: () => Promise<unknown>) =>
  leaving(papers.value, async () => {
    for (const paper of papers.value) await paper.close();
    await next();
  });

export const exportSuggestions = (paper: Paper) =>
  alone(async () => {
    const changes = changesFor(suggestions.value.shown);
    if (await commands.exportSuggestions(paper.id, paper.work(), changes, t("save"))) {
      announce(t("suggestions-exported", { count: changes.length }));
    }
  });

export async function copyText() {
  const copied = await attempt(commands.copyText(text.value.toString()));
  if (copied !== undefined) announce(t("copied"));
}

function leaving(ending: Paper[], next: () => Promise<unknown>) {
  return alone(async () => {
    isLeaving.value = true;
    try {
      for (const paper of ending) if (!(await mayLeave(paper))) return;
      await next();
    } finally {
      isLeaving.value = false;
    }
  });
}

async function mayLeave(paper: Paper): Promise<boolean> {
  if (!paper.isUnsaved.value) return true;
  show("writing");
  activate(paper);
  const choice = await ask("unsaved", ["save", "discard"], { name: paper.name.value });
  return choice === "discard" || (choice === "save" && (await write(paper, false)));
}

/** Whether the text was saved. */
async function write(paper: Paper, elsewhere: boolean): Promise<boolean> {
  if (!elsewhere && (await commands.disk(paper.id)) === "changed") {
    const choice = await ask("overtaken", ["save-as", "overwrite"], { name: paper.name.value });
    if (!choice) return false;
    elsewhere = choice === "save-as";
  }
  const saved = { text: paper.state.value.doc, trackedAs: paper.trackedAs.value };
  const file = await commands.saveDocument(paper.id, paper.work(), elsewhere, t("save"));
  if (file === null) return false;
  batch(() => {
    paper.file.value = file;
    paper.saved.value = saved;
    paper.disk.value = "same";
    paper.isRecovered.value = false;
    if (notice.value?.headline === "failure-write") notice.value = undefined;
  });
  return true;
}

async function alone(work: () => Promise<unknown>) {
  if (isBusy) return;
  isBusy = true;
  await attempt(work());
  isBusy = false;
}
