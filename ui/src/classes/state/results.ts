// The counts of the open assignment, and the checks that they wait for.

import { computed, signal } from "@preact/signals";
import { commands, type Failure, type Handout, type Report, type Table } from "../../bindings";
import { t } from "../../messages";
import { language } from "../../state/preferences";
import { report as tell } from "../../state/prompts";
import { assignmentId } from "./register";

export const KINDS = ["spelling", "grammar", "sandhi"] as const;
export const TABS = ["essays", "mark", "patterns", "progress"] as const;

export const tab = signal<(typeof TABS)[number]>("essays");

const latest = signal<{ report?: Report; history?: Table[] }>({});
const isOpen = (table: Table | undefined) => table?.assignment === assignmentId.value;

export const report = computed(() =>
  isOpen(latest.value.report?.table) ? latest.value.report : undefined,
);
export const history = computed(() =>
  latest.value.history?.some(isOpen) ? latest.value.history : undefined,
);

/** How many checks are under way, and how many of how many essays the latest has done. */
export const running = signal(0);
export const progress = signal<[number, number]>([0, 0]);

/** What was last written, for as long as that is shown. */
export const written = signal<string>();

let turn = 0;
let writes = 0;

/** Counts again. Counts that could not be brought up to date are not left standing. */
export async function recount(id: number, withHistory: boolean) {
  const mine = ++turn;
  const count = async () => {
    // An earlier count is no longer wanted, but copies that are being written are.
    if (writes === 0) await commands.cancelChecks();
    const report = await commands.classReport(id, language.peek());
    if (!withHistory) return { report };
    return { report, history: await commands.classHistory(id, language.peek()) };
  };
  const counted = await check(count);
  if (mine === turn) latest.value = counted ?? {};
}

export async function handBack(id: number, handout: Handout) {
  const title = t("class-hand-back-where");
  await write(() => commands.handBack(id, handout, language.value, title));
}

export async function makeWorksheet(id: number, student: number | null, isFromAll: boolean) {
  const title = t("report-worksheet");
  await write(() => commands.makeWorksheet(id, student, isFromAll, language.value, title));
}

async function write(work: () => Promise<string | null>) {
  written.value = undefined;
  writes++;
  written.value = (await check(work)) ?? undefined;
  writes--;
}

async function check<T>(work: () => Promise<T>) {
  running.value = running.peek() + 1;
  progress.value = [0, 0];
  try {
    return await work();
  } catch (error) {
    if ((error as Failure).kind !== "cancelled") tell(error);
    return undefined;
  } finally {
    running.value--;
  }
}
