import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { App, fileWith, scratch } from "./support/app";

/** A right word that the bundled model would correct. */
const OWN_WORD = "எழுத்துருக்களில்";

/** A folder of some 2,500 model-written words, by one who often writes of fonts. */
function columns(): string {
  const places = ["கடையில்", "சாலையில்", "தெருவில்", "பள்ளியில்", "வீட்டில்", "ஊரில்"];
  const lines = Array.from({ length: 30 }, (_, at) => [
    `புதிய ${OWN_WORD} ${at + 2} பிழைகள் உள்ளன.`,
    ...places.map((place) => `நான் ${at + 2} நாட்கள் அவர்களுடைய ${place} இருந்தேன்.`),
    ...places.map((place) => `அவள் ${place} ${at + 2} நூல்களைப் படித்துப் பார்த்தாள்.`),
  ]);
  const folder = scratch();
  writeFileSync(join(folder, "earlier.txt"), lines.slice(0, 15).flat().join("\n"));
  writeFileSync(join(folder, "later.md"), lines.slice(15).flat().join("\n"));
  return folder;
}

const inUse = async (app: App) => (await app.read(".status .model")).join();

test("a folder of writing becomes a model, which is tried, taken back, exported and imported", async () => {
  const [home, args] = [scratch(), [fileWith(`பழைய ${OWN_WORD} மாற்றம் இல்லை. அதை கொண்டு வா.`)]];
  let app = await App.launch({ home, args });
  await app.click("label=Training");
  await app.click("button=Add a folder");
  await app.pick("Add a folder", columns());
  await app.browser.$(".sources .row").waitForExist();
  await app.picture("learn");
  await app.click("button=Start");
  await app.click("button=Pause");
  await app.browser.$("button=Resume").waitForExist();
  await app.quit();

  app = await App.launch({ home, args });
  await expect.poll(app.underlined).toEqual([OWN_WORD, "அதை"]);
  await app.click("label=Training");
  await app.click("button=Resume");
  await app.browser.$("button=Use this model").waitForExist({ timeout: 150_000 });
  await expect.poll(() => app.read(".training table")).toHaveLength(2);
  await app.picture("comparison");
  expect(await inUse(app)).toContain("mbart-small");

  await app.click("button=Use this model");
  await expect.poll(app.underlined).toEqual(["அதை"]);
  expect(await inUse(app)).toContain("My model");
  await app.click("button*=Go back");
  await expect.poll(app.underlined).toEqual([OWN_WORD, "அதை"]);

  const parcel = join(scratch(), "mine.semmai");
  await app.click("button=Export");
  expect((await app.read(".question")).join()).toContain("contains words from the text");
  await app.click(".question .primary");
  await app.pick("Export", parcel);
  await expect.poll(() => existsSync(parcel)).toBe(true);
  await app.click("button=Delete");
  await app.click(".question .primary");
  const listed = () => app.read(".training nav h2 ~ [aria-current] span");
  await expect.poll(listed).toEqual(["mbart-small"]);

  const damaged = join(scratch(), "damaged.semmai");
  writeFileSync(damaged, readFileSync(parcel).subarray(0, 100_000));
  await app.click("button*=Import a model");
  await app.pick("Import", damaged);
  expect(await app.notice()).toContain("damaged.semmai");
  await app.click("button*=Import a model");
  await app.pick("Import", parcel);
  await expect.poll(listed).toEqual(["mbart-small", "My model"]);
});

test("a corpus is surveyed before the curriculum starts, which draws its loss and can be stopped", async () => {
  const app = await App.launch();
  await app.click("label=Training");
  await app.click("button=The full curriculum");
  await app.click("button=Add a folder");
  await app.pick("Add a folder", columns());
  await expect.poll(() => app.read(".figures dt")).toContain("memory");
  expect(await app.read(".survey .example")).not.toEqual([]);
  await app.browser.$("button=Start").scrollIntoView();
  await app.picture("survey");

  await app.click("button=Start");
  await app.browser.$("figure polyline").waitForExist({ timeout: 120_000 });
  await app.picture("job");
  await app.click("button=Stop and discard");
  await app.click(".question .primary");
  await expect.poll(() => app.read(".training nav small")).toEqual(["in use"]);
});

test("too little text is refused with its reason, and the model in use stays", async () => {
  const app = await App.launch();
  await app.click("label=Training");
  await app.click("button=Add files");
  await app.pick("Add files", fileWith("அதைக் கொண்டு வா."));
  await app.click("button=Start");
  expect(await app.browser.$('.job [role="alert"]').getText()).toMatch(/words/);
  expect(await inUse(app)).toContain("mbart-small");
});
