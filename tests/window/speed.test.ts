// The window's part of `cargo xtask bench`. It prints figures, and holds nothing to them.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Key } from "webdriverio";
import { PAUSE_MS } from "../../ui/src/editor/checking";
import { App, fileWith } from "./support/app";
import { converted } from "./support/office";

const bench = test.runIf(process.env.SEMMAI_BENCH);

const print = (work: string, figure: string) => console.log(`| ${work} | ${figure} |`);
const since = (start: number) => `${((Date.now() - start) / 1000).toFixed(2)} s`;

/** The first lines of the text that has been named, up to 100,000 words. */
function book() {
  let words = 0;
  const lines = readFileSync(process.env.SEMMAI_BENCH_TEXT ?? "", "utf8").split("\n");
  const taken = lines.filter((line) => {
    words += line.match(/\S+/g)?.length ?? 0;
    return words <= 100_000;
  });
  return fileWith(`\ufeff\n${taken.join("\n")}`, "book.txt");
}

/** Has the page note each key's time to the next frame, and each new underline's since the last key. */
const startNoting = (app: App) =>
  app.browser.execute(() => {
    let lastKey = 0;
    addEventListener("keydown", ({ timeStamp: start }) => {
      lastKey = start;
      requestAnimationFrame(() => setTimeout(() => performance.measure("key", { start })));
    });
    let drawn = document.querySelectorAll(".cm-line:first-child .underline").length;
    new MutationObserver(() => {
      const now = document.querySelectorAll(".cm-line:first-child .underline").length;
      if (now > drawn) performance.measure("underline", { start: lastKey });
      drawn = now;
    }).observe(document.body, { childList: true, subtree: true });
  });

async function spread(app: App, name: string, less = 0) {
  const times = await app.browser.execute((it) => {
    const all = performance.getEntriesByName(it).map(({ duration }) => duration);
    performance.clearMeasures(it);
    return all.sort((a, b) => a - b);
  }, name);
  expect(times.length).toBeGreaterThan(9);
  const at = (share: number) =>
    Math.round((times[Math.round((times.length - 1) * share)] ?? 0) - less);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms`;
}

async function timeEditing(app: App, where: string) {
  await startNoting(app);
  for (let count = 1; count <= 20; count++) {
    await app.write(`${count} அதை கொடு. `, { millisecondsApart: 60 });
    await app.browser.pause(PAUSE_MS + 250);
  }
  print(`Key to the end of its frame, ${where}`, await spread(app, "key"));
  print(`End of the pause to the underline, ${where}`, await spread(app, "underline", PAUSE_MS));
  for (let count = 0; count < 30; count++) await app.slide(Key.ArrowLeft);
  print(`Slider move to the end of its frame, ${where}`, await spread(app, "key"));
}

bench("a short text", async () => {
  const app = await App.launch({ args: [fileWith("\nஅதை கொண்டு வா.")] });
  await app.browser.$(".underline").waitForExist({ interval: 10 });
  print("App start to first underline", since(app.started));
  await timeEditing(app, "short text");
});

bench("a long Word file", { timeout: 600_000 }, async () => {
  const file = await converted(book(), "docx");
  const app = await App.launch({ args: [file] });
  await app.browser.$(".cm-content:focus").waitForExist({ interval: 10 });
  print("App start to an editable 100,000-word .docx", since(app.started));
  await app.browser.$(".underline").waitForExist({ interval: 10 });
  print("… to its first underline", since(app.started));
  await app.browser
    .$('.panel[aria-busy="false"]')
    .waitForExist({ timeout: 300_000, interval: 200 });
  print("… to its last", since(app.started));
  print("Memory of all the app's processes", `${await app.megabytes()} MB`);
  await timeEditing(app, "100,000 words");

  const saving = Date.now();
  await app.control("s");
  await app.browser.$(".tab i").waitForExist({ reverse: true, interval: 10 });
  print("Saving it", since(saving));
});
