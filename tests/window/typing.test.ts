import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { Key } from "webdriverio";
import { App, run, scratch, xdotool } from "./support/app";

test("Tamil is typed by sound or by Tamil99, and F2 goes back to English", async () => {
  const app = await App.launch();
  const layout = () => app.read('[aria-label="Tamil keyboard"]');
  await app.press(Key.F2);
  await expect.poll(layout).toEqual(["Phonetic"]);
  await app.write("vaNakkam, ushaa! athai koNdu vaa. ");
  await expect.poll(app.underlined).toEqual(["அதை"]);

  await app.choose("Tamil keyboard", "Tamil99");
  await expect.poll(layout).toEqual(["Tamil99"]);
  await app.write("lks/f hah ");
  await app.press(Key.F2);
  await expect.poll(layout).toEqual([""]);
  await app.write("ok");
  expect(await app.text()).toBe("வணக்கம், உஷா! அதை கொண்டு வா. தமிழ் கக ok");
});

test.runIf(existsSync("/usr/libexec/ibus-engine-m17n"))("IBus types Tamil as usual", async () => {
  const home = scratch();
  const address = `unix:path=${home}/ibus`;
  const env = { IBUS_ADDRESS: address, GTK_IM_MODULE: "ibus" };
  const options = {
    env: { ...process.env, ...env, HOME: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" },
  };
  const daemon = spawn("ibus-daemon", ["--panel", "disable", "--address", address], {
    ...options,
    stdio: "ignore",
    detached: true,
  });
  onTestFinished(() => void (daemon.pid && process.kill(-daemon.pid)));
  await vi.waitFor(async () => {
    await run("ibus", ["engine", "m17n:ta:tamil99"], options).catch(() => undefined);
    expect((await run("ibus", ["engine"], options)).stdout).toContain("tamil99");
  }, 30_000);

  const app = await App.launch({ env });
  await app.click(".cm-content");
  await xdotool("type", "--delay", "400", "alr hcpfod vq. ");
  await expect.poll(app.text).toBe("அதை கொண்டு வா. ");
  await expect.poll(app.underlined).toEqual(["அதை"]);
});
