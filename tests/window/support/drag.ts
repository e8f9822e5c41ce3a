import { spawn } from "node:child_process";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { type App, run, scratch, xdotool } from "./app";

/** Drags `path` from another program, with the screen's own pointer, and drops it on the app. */
export async function drop(app: App, path: string) {
  const program = join(scratch(), "drag");
  const flags = (await run("pkg-config", ["--cflags", "--libs", "gtk+-3.0"])).stdout.trim();
  await run("cc", [join(import.meta.dirname, "drag.c"), "-o", program, ...flags.split(/\s+/)]);
  const source = spawn(program, [path], { stdio: "ignore" });
  onTestFinished(() => void source.kill());
  await xdotool("search", "--sync", "--onlyvisible", "--name", "^Drag source$");

  await xdotool(..."mousemove 20 20 mousedown 1 sleep 0.2 mousemove 45 45 sleep 0.2".split(" "));
  await vi.waitFor(async () => {
    await xdotool(..."mousemove 500 400 sleep 0.2 mousemove 520 420".split(" "));
    await app.browser.$(".drop").waitForExist({ timeout: 500 });
  }, 30_000);
  await xdotool("mouseup", "1");
}
