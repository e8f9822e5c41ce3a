// The one training job, and which page of the view is open.

import { signal } from "@preact/signals";
import { commands, events, type Job, type Model, type Order } from "../bindings";
import { t } from "../messages";
import { chooseModel, loaded, readShelf, shelf } from "../state/model";
import { announce, ask, attempt } from "../state/prompts";
import { onDrop } from "../state/view";

/** A model's page goes by its folder. */
export type Page = "learn" | "train" | "job" | { folder: string };

export const page = signal<Page>("learn");
export const job = signal<Job | null>(null);

/** What has been chosen on the two forms. */
export const texts = signal<string[]>([]);
export const pairs = signal<string[]>([]);
export const corpus = signal<string[]>([]);

export const withMore = (paths: string[], more: string[]) => [...new Set([...paths, ...more])];

export function open(next: Page) {
  page.value = next;
}

export async function startTraining() {
  onDrop("training", async () => {
    if (page.value !== "train") open("learn");
    const sources = page.value === "train" ? corpus : texts;
    sources.value = withMore(sources.value, await commands.droppedSources());
  });
  await events.jobChanged.listen(({ payload }) => follow(payload));
  await follow(await commands.job());
  if (job.value) open("job");
}

export async function startJob(name: string, order: Order) {
  if ((await attempt(commands.startJob(name, order))) !== undefined) open("job");
}

export async function cancelJob({ name, state, order }: Job) {
  const isSure = state.kind === "failed" || (await ask("cancel-job", ["stop-job"], { name }));
  if (isSure && (await attempt(commands.cancelJob())) !== undefined) open(order.kind);
}

export async function renameModel({ folder }: Model, name: string) {
  const model = await attempt(commands.renameModel(folder, name));
  if (model && loaded.value?.model.folder === folder) loaded.value = { ...loaded.value, model };
  await readShelf();
}

export async function deleteModel({ folder, name }: Model) {
  if (!(await ask("delete-model", ["delete"], { name }))) return;
  const bundled = shelf.value?.models.find((model) => model.isBundled);
  if (bundled && loaded.value?.model.folder === folder) await chooseModel(bundled.folder);
  if ((await attempt(commands.deleteModel(folder))) !== undefined) open("learn");
  await readShelf();
}

export async function exportModel({ folder, name }: Model) {
  if (!(await ask("export-model", ["export"], { name }))) return;
  if (await attempt(commands.exportModel(folder, t("export")))) announce(t("model-exported"));
}

export async function importModel() {
  const model = await attempt(commands.importModel(t("import")));
  await readShelf();
  if (model) open(model);
}

/** A finished job gives way to its model, which is not in use until the user says so. */
async function follow(now: Job | null) {
  if (now?.state.kind !== "finished") {
    job.value = now;
    return;
  }
  await readShelf();
  if (page.value === "job" || !job.value) open(now.state.model);
  announce(t("job-finished", { name: now.name }));
  job.value = null;
  await attempt(commands.cancelJob());
}
