import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Key } from "webdriverio";
import { App, built, ROOT, run, scratch } from "./support/app";

/** A tiny mT5 that `transformers` taught a toy grammar. */
const MT5 = join(ROOT, "tests/fixtures/generation/mt5");

const listed = (app: App) => app.read(".models strong");
const inUse = async (app: App) => (await app.read(".status .model")).join();

test("an mT5 appears in the list as it is exported, and gives underlines and the slider", async () => {
  const home = scratch();
  let app = await App.launch({ home });
  await app.click(".status .model");
  expect(await listed(app)).toEqual(["mbart-small"]);
  await run(built("semmai"), ["export", MT5, "--out", join(home, "models/my-mt5")]);
  await expect.poll(() => listed(app)).toEqual(["mbart-small", "my-mt5"]);
  await app.click("label*=my-mt5");
  await expect.poll(() => inUse(app)).toBe("my-mt5 · CPU");
  await app.press(Key.Escape);

  await app.write("அதை கொண்டு வா");
  await expect.poll(app.underlined).toEqual(["அதை"]);
  await app.slide(Key.End);
  expect(await app.underlined()).toEqual([]);
  await app.slide(Key.Home);
  expect(await app.underlined()).toContain("அதை");
  await app.quit();

  app = await App.launch({ home });
  expect(await inUse(app)).toBe("my-mt5 · CPU");
  await app.quit();

  rmSync(join(home, "models/my-mt5"), { recursive: true });
  app = await App.launch({ home });
  expect(await inUse(app)).toBe("mbart-small · CPU");
  expect(await app.notice()).toMatch(/using its own.*my-mt5/s);
});

test("a damaged model is refused by name, and the one in use stays", async () => {
  const damaged = join(scratch(), "damaged");
  cpSync(join(ROOT, "models/mbart-small"), damaged, { recursive: true, dereference: true });
  writeFileSync(join(damaged, "tokenizer.json"), "{");
  const app = await App.launch();
  await app.write("அதை கொண்டு வா");
  await app.click(".status .model");
  await app.click("button*=Choose another folder");
  await app.pick("Choose a model folder", damaged);
  expect(await app.notice()).toContain("tokenizer.json");
  await expect.poll(() => app.read(".models :has(:checked) strong")).toEqual(["mbart-small"]);
  await expect.poll(app.underlined).toEqual(["அதை"]);
});

// No full-size model comes with Semmai. See docs/development.md.
const LARGE_MODEL = process.env.SEMMAI_LARGE_MODEL ?? "";

test.runIf(LARGE_MODEL)("typing goes on while a full-size model reads", async () => {
  const app = await App.launch({ args: ["--sample"] });
  await app.click(".status .model");
  await app.click("button*=Choose another folder");
  await app.pick("Choose a model folder", LARGE_MODEL);
  await expect.poll(() => inUse(app)).toMatch(/^(?!mbart-small).* · /);
  await app.press(Key.Escape);

  await app.browser.execute(() => {
    addEventListener("keydown", ({ timeStamp: start }) =>
      requestAnimationFrame(() => performance.measure("key", { start })),
    );
  });
  const sentence = "நான் இன்று காலையில் நூலகத்துக்குப் போனேன். ".repeat(3);
  await app.write(sentence, { millisecondsApart: 100 });
  expect(await app.text()).toContain(sentence);
  expect(await app.read('.panel[aria-busy="true"]')).toHaveLength(1);

  const delays = await app.browser.execute(() =>
    performance
      .getEntriesByName("key")
      .map(({ duration }) => Math.round(duration))
      .sort((a, b) => a - b),
  );
  const at = (share: number) => delays[Math.floor((delays.length - 1) * share)];
  console.log(
    `${delays.length} keys, to the next frame: median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms`,
  );
});
