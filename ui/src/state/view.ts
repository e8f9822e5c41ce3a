// Which part of the app fills the window, and what it does with dropped files.

import { signal } from "@preact/signals";
import { events } from "../bindings";

export const VIEWS = ["writing", "classes", "training"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("writing");

/** Whether files are being held over a view that would take them. */
export const isDraggedOver = signal(false);

const takers = new Map<View, () => unknown>();

/** `take` calls a command that takes the paths from the app's `Drops`. */
export const onDrop = (where: View, take: () => unknown) => takers.set(where, take);

export function show(next: View) {
  view.value = next;
}

export const startDrops = () =>
  events.dragged.listen(({ payload }) => {
    const take = takers.get(view.value);
    isDraggedOver.value = payload === "over" && take !== undefined;
    if (payload === "dropped") take?.();
  });
