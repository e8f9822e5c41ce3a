// The classes, and which of them and which of its assignments is open.

import { computed, signal } from "@preact/signals";
import { type Amendment, type Class, commands, type Deletion, type Row } from "../../bindings";
import { t } from "../../messages";
import { announce, ask, attempt } from "../../state/prompts";

export const classes = signal<Class[]>();

/** What the teacher chose. Without a choice, or if it has gone, the newest is open. */
const chosen = signal<{ class: number; assignment?: number }>();

export const openClass = computed(
  () => classes.value?.find(({ id }) => id === chosen.value?.class) ?? classes.value?.at(-1),
);

export const assignment = computed(() => {
  const all = openClass.value?.assignments;
  return all?.find(({ id }) => id === chosen.value?.assignment) ?? all?.at(-1);
});

export const assignmentId = computed(() => assignment.value?.id);

export type Dialog =
  | { name: "class" | "settings" | "assignment" | "question" | "paste" | "hand-back" }
  | { name: "worksheet" | "mark" | "comment" | "remark" }
  | { name: "student"; row: Row };

export const dialog = signal<Dialog>();

export function showDialog(next?: Dialog) {
  dialog.value = next;
}

export function choose(inClass: number, assignment?: number) {
  chosen.value = { class: inClass, assignment };
}

export async function readClasses() {
  classes.value = (await attempt(commands.classes())) ?? classes.value ?? [];
}

/** Waits for a change to the library and reads it again. This gives nothing if the change failed. */
export async function change<T>(work: Promise<T>) {
  const result = await attempt(work);
  await readClasses();
  return result;
}

export const amend = (amendment: Amendment) => change(commands.amendClass(amendment));

export async function addClass(name: string) {
  const id = await change(commands.addClass(name));
  if (id !== undefined) choose(id);
  return id;
}

export async function addAssignment(inClass: number, title: string, question: string) {
  const id = await change(commands.addAssignment(inClass, title, question));
  if (id !== undefined) choose(inClass, id);
  return id;
}

/** Deletes something called `name`, if the teacher is sure. */
export async function erase(deletion: Deletion, name: string) {
  showDialog();
  if (await ask(`class-delete-${Object.keys(deletion)}`, ["delete"], { name })) {
    await change(commands.deleteFromClasses(deletion));
  }
}

export async function importClass() {
  const id = await change(commands.importClass(t("class-import")));
  if (id) choose(id);
}

export async function exportClass({ id, name }: Class) {
  if (await attempt(commands.exportClass(id, name, t("class-export")))) {
    announce(t("class-exported"));
  }
}
