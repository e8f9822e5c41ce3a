// The window's part in using a GPU, with stand-ins for the driver and the download server.

import { once } from "node:events";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { App, run, scratch } from "./support/app";

const realCache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "semmai");
const cpuRuntime = () =>
  readdirSync(realCache).findLast((name) => /^onnxruntime-[\d.]+$/.test(name)) ?? "";

/** A computer with a card and only the CPU's runtime, whose downloads stop after three megabytes. */
async function computerWithCard() {
  const folder = scratch();
  const cache = join(folder, "semmai");
  mkdirSync(cache);
  symlinkSync(join(realCache, cpuRuntime()), join(cache, cpuRuntime()));
  await run("cc", [
    "-shared",
    "-o",
    join(folder, "libcuda.so"),
    join(import.meta.dirname, "support/libcuda.c"),
  ]);

  const mirror = createServer((_request, response) => response.write(Buffer.alloc(3_000_000)));
  await once(mirror.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void mirror.close());
  const SEMMAI_MIRROR = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}`;
  return { cache, mirror, env: { LD_LIBRARY_PATH: folder, XDG_CACHE_HOME: folder, SEMMAI_MIRROR } };
}

test("a card brings the offer of the GPU runtime, and a runtime that cannot use it says why", async () => {
  const { cache, mirror, env } = await computerWithCard();
  let app = await App.launch({ env });
  const device = () => app.browser.$(".device").getText();
  await app.click("button=Use your GPU");
  expect(await device()).toMatch(/CPU.*Make-believe card, 12 GB.*Download [\d,]+ MB/s);
  await app.click("button*=Download");
  await expect.poll(device).toMatch(/Downloaded 3 of [\d,]+ MB/);
  mirror.closeAllConnections();
  expect(await app.notice()).toContain("The download failed");
  await expect.poll(device).toMatch(/Download [\d,]+ MB/);
  await app.quit();

  // The attempt left a lock with the GPU runtime's name. The CPU's, under that name, has no CUDA.
  const lock = readdirSync(cache).find((name) => name.endsWith(".lock")) ?? "";
  symlinkSync(join(cache, cpuRuntime()), join(cache, lock.replace(/\.lock$/, "")));
  app = await App.launch({ env });
  await app.write("அதை கொண்டு வா");
  await expect.poll(app.underlined).toEqual(["அதை"]);
  await app.click("button*=· CPU");
  expect(await device()).toContain("The card could not be used");
  expect(await app.read(".device code")).toEqual([expect.stringContaining("runtime")]);
});
