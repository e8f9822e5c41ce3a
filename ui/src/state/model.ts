// The model in use, the others on disk, and the slider, whose default is the model's.

import { computed, signal } from "@preact/signals";
import { commands, events, type Found, type Loaded, type Model, type Shelf } from "../bindings";
import type { Check } from "../editor/checking";
import { t } from "../messages";
import { readPreferences, rules, set, settings } from "./preferences";
import { ask, attempt, notice } from "./prompts";

export const loaded = signal<Loaded>();
export const isLoading = signal(true);
export const shelf = signal<Shelf>();

const previousFolder = signal<string>();

/** The model that was in use before this one, or else the one that comes with Semmai. */
export const previous = computed((): Model | undefined => {
  const others = shelf.value?.models.filter(({ folder }) => folder !== loaded.value?.model.folder);
  const bundled = others?.find((model) => model.isBundled);
  return others?.find(({ folder }) => folder === previousFolder.value) ?? bundled;
});

/** Whether the latest check failed, so that a lack of suggestions means nothing. */
export const hasFailed = signal(false);

/** Where the slider has been moved to, until the library has it. */
export const draggedStop = signal<number>();

export const stop = computed(
  () => draggedStop.value ?? settings.value?.sandhiThreshold ?? loaded.value?.defaultStop ?? 50,
);

export async function keepStop(sandhiThreshold: number | null) {
  await set({ sandhiThreshold });
  if (draggedStop.value === sandhiThreshold) draggedStop.value = undefined;
}

export const check: Check = async (paragraphs) => {
  const answers = loaded.value && (await attempt(commands.check(paragraphs)));
  hasFailed.value = !answers;
  const hint = (found: Found) => {
    const rule = rules.value.find(({ id }) => id === found.rule);
    return rule ? [{ ...found, rule }] : [];
  };
  return answers?.map((found) => found.flatMap(hint)) ?? [];
};

export async function startModel() {
  await events.modelsChanged.listen(({ payload: models }) => {
    shelf.value &&= { ...shelf.value, models };
  });
  await Promise.all([load(commands.loadModel(false)), readShelf()]);
  if (!loaded.value && settings.value?.model) {
    await load(commands.loadModel(true));
    if (loaded.value) notice.value &&= { ...notice.value, headline: "failure-chosen-model" };
  }
}

export async function readShelf() {
  shelf.value = await attempt(commands.shelf());
}

/** Switches at once, unless the model did worse than the one that it learnt from. */
export async function chooseModel(folder: string) {
  const { verdict } = (await commands.comparison(folder).catch(() => undefined)) ?? {};
  const isWorse = verdict === "worse" || verdict === "mixed";
  if (isWorse && !(await ask("worse-model", ["use-model"]))) return;
  previousFolder.value = loaded.value?.model.folder;
  await load(commands.chooseModel(folder));
  await readPreferences();
}

export async function browseForModel() {
  const folder = await commands.browseForModel(t("model-browse-title"));
  if (folder) await chooseModel(folder);
}

async function load(loading: Promise<Loaded>) {
  isLoading.value = true;
  loaded.value = (await attempt(loading)) ?? loaded.value;
  isLoading.value = false;
}
