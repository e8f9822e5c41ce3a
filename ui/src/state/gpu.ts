// The NVIDIA card, if there is one, and the runtime that it needs.

import { computed, signal } from "@preact/signals";
import { Channel } from "@tauri-apps/api/core";
import { commands, type GpuStatus } from "../bindings";
import { t } from "../messages";
import { loaded } from "./model";
import { attempt } from "./prompts";

export const gpu = signal<GpuStatus | null>(null);

/** Megabytes so far, while the runtime is being fetched. */
export const fetched = signal<number>();

/** A process loads one runtime, once. */
export const needsRestart = signal(false);

/** The name of the device that the model really runs on. */
export const device = computed(() =>
  loaded.value?.isOnGpu ? (gpu.value?.card.name ?? "GPU") : t("device-cpu"),
);

export async function probeGpu() {
  gpu.value = await commands.gpu();
}

export async function fetchGpuRuntime() {
  fetched.value = 0;
  const progress = new Channel<number>((megabytes) => {
    if (fetched.value !== undefined) fetched.value = megabytes;
  });
  await attempt(commands.fetchGpuRuntime(progress));
  await probeGpu();
  needsRestart.value = gpu.value?.megabytesToFetch === null;
  fetched.value = undefined;
}
