import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Key } from "webdriverio";
import { App, built, fileWith, run, scratch } from "./support/app";

const ESSAY = "அதை கொண்டு வா.\nஅவள் வந்தான்.\nஅதை கொடு.\nஉதவிக்கு நண்றி.";

test("suggestions are narrowed by kind, fixed together, and all accepted with one undo", async () => {
  const app = await App.launch({ args: [fileWith(ESSAY)] });
  await expect.poll(app.underlined).toEqual(["அதை", "வந்தான்", "அதை", "நண்றி"]);
  await app.click(".kinds .sandhi");
  expect(await app.underlined()).toEqual(["அதை", "அதை"]);
  await app.click(".kinds .sandhi");

  await app.click(".cm-content .underline");
  await app.click("button=About this rule");
  expect((await app.read(".guide article")).join()).toContain("After the object ending");
  await app.press(Key.Escape);
  await app.click("button=Fix all 2 like this");
  const partly = ESSAY.replaceAll("அதை", "அதைக்");
  expect(await app.text()).toBe(partly);

  await app.checked();
  await app.choose("Review", "Accept all");
  await app.click(".preview .grammar input");
  await app.click("button=Accept 1");
  expect(await app.text()).toBe(partly.replace("நண்றி", "நன்றி"));
  await app.browser.$(".cm-content:focus").waitForExist();
  await app.control("z");
  expect(await app.text()).toBe(partly);
});

test("a dismissal and an unchecked passage are remembered, for the command line too", async () => {
  const [home, file] = [scratch(), fileWith(ESSAY)];
  let app = await App.launch({ home, args: [file] });
  await app.click(".cm-content .underline.grammar");
  await app.click("button=Dismiss");
  await app.control(Key.Home);
  await app.press(Key.Shift, Key.End);
  await app.choose("Review", "Do not check");
  await expect.poll(app.underlined).toEqual(["அதை", "நண்றி"]);
  await app.close();
  await expect.poll(app.isOpen).toBe(false);

  const env = { ...process.env, SEMMAI_HOME: home };
  const { stdout } = await run(built("semmai"), ["fix", file], { env });
  expect(stdout).toBe("அதை கொண்டு வா.\nஅவள் வந்தான்.\nஅதைக் கொடு.\nஉதவிக்கு நன்றி.");
  app = await App.launch({ home, args: [file] });
  await app.checked();
  expect(await app.underlined()).toEqual(["அதை", "நண்றி"]);
  expect(await app.read(".passage")).toEqual(["அதை கொண்டு வா."]);
});

test("find and replace takes phonetic typing, and the text grows on request", async () => {
  const app = await App.launch({ args: [fileWith("மழை, மழை, வெயில்")] });
  await app.choose("Tamil keyboard", "Phonetic");
  await app.control("f");
  await app.browser.$(".find input:focus").waitForExist();
  await app.press(..."mazhai");
  await expect.poll(() => app.read(".find output")).toEqual(["2 matches"]);
  await app.click('[aria-label="Replace with"]');
  await app.press(..."pani");
  await app.picture("find");
  await app.click("button=Replace all");
  expect(await app.text()).toBe("பனி, பனி, வெயில்");

  await app.control("=");
  const size = async () => (await app.browser.$(".cm-line").getCSSProperty("font-size")).value;
  await expect.poll(size).toBe("20px");
});

test("a house style is followed through inflections, and a word list goes out and comes in", async () => {
  const app = await App.launch({ args: [fileWith("நாங்கள் கோவிலுக்கு வந்தோம்.")] });
  await app.control(",");
  await app.click("button=Dictionary");
  await app.click("button=Import");
  await app.pick("Import", fileWith("\ufeffகயல்விழி\r\nகோவில் -> கோயில்\r\n"));
  await expect.poll(() => app.read(".words span")).toEqual(["கோயில், not கோவில்", "கயல்விழி"]);
  await app.picture("dictionary");
  await app.browser.$('[aria-label="Search"]').setValue("கயல்");
  expect(await app.read(".words span")).toEqual(["கயல்விழி"]);

  const list = join(scratch(), "words.txt");
  await app.click("button=Export");
  await app.pick("Export", list);
  await expect.poll(() => readFileSync(list, "utf8")).toBe("கயல்விழி\nகோவில் → கோயில்\n");
  await expect.poll(() => app.read(".list .replacement")).toEqual(["கோயிலுக்கு"]);
});

test("code in Markdown is not checked, also when it is typed", async () => {
  const text = "**அதை** கொண்டு வா.\n\n```\nஅவள் வந்தான்.\n```\n\nநண்றி` என்று";
  const app = await App.launch({ args: [fileWith(text, "notes.md")] });
  await expect.poll(app.underlined).toEqual(["அதை", "நண்றி"]);
  await app.control(Key.End);
  await app.press(Key.Home);
  await app.write("`");
  await app.control(Key.End);
  await app.browser.$("//*[contains(@class, 'opaque')][contains(., 'நண்றி')]").waitForExist();
  await app.checked();
  expect(await app.underlined()).toEqual(["அதை"]);
});
