// Essays coming in: chosen, dropped, pasted, or late into the watched folder.

import { signal } from "@preact/signals";
import { commands, type Failure } from "../../bindings";
import { t } from "../../messages";
import { announce, notice } from "../../state/prompts";
import { assignmentId, change, readClasses } from "./register";

/** Why the assignment's folder cannot be watched, as when its drive has been taken out. */
export const folderTrouble = signal<string>();

export async function followFolder() {
  const id = assignmentId.peek();
  try {
    if (id !== undefined && (await commands.followFolder(id))) await readClasses();
    folderTrouble.value = undefined;
  } catch (error) {
    if (id === assignmentId.peek()) folderTrouble.value = (error as Failure).detail;
  }
}

export function chooseEssays(id: number, isFolder: boolean) {
  const title = t(isFolder ? "class-folder-title" : "class-file-title");
  return bringIn(commands.chooseEssays(id, isFolder, title));
}

export async function takeDropped() {
  const id = assignmentId.peek();
  if (id === undefined) notice.value = { headline: "class-drop-nowhere", detail: "" };
  else await bringIn(commands.takeDroppedEssays(id));
}

async function bringIn(work: Promise<number | null>) {
  const count = await change(work);
  if (typeof count === "number") announce(t("class-found", { count }));
}
