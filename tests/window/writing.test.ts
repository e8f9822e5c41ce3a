import { join } from "node:path";
import { expect, test } from "vitest";
import { Key } from "webdriverio";
import { App, built, fileWith, ROOT, run, scratch, xdotool } from "./support/app";

test("typed Tamil gets an underline, which the slider hides, a click fixes and an undo brings back", async () => {
  const app = await App.launch();
  await app.write("அதை கொண்டு வா");
  await expect.poll(app.underlined).toEqual(["அதை"]);

  await app.slide(Key.End);
  expect(await app.underlined()).toEqual([]);
  expect(await app.read(".hidden-count")).toEqual([
    expect.stringMatching(/^\d suggestions? hidden$/),
  ]);
  await app.click("button=Reset");
  await expect.poll(app.underlined).toEqual(["அதை"]);

  await app.click(".cm-content .underline.sandhi");
  await app.click(".card .replacements button");
  expect(await app.text()).toBe("அதைக் கொண்டு வா");
  await app.checked();
  expect(await app.underlined()).toEqual([]);

  await app.control("z");
  expect(await app.text()).toBe("அதை கொண்டு வா");
  await expect.poll(app.underlined).toEqual(["அதை"]);
});

test("the keyboard alone steps through suggestions, accepts and dismisses", async () => {
  const app = await App.launch({ args: [fileWith("😀 அதை கொண்டு வா. அதை படி. அதை பார்.")] });
  await expect.poll(app.underlined).toHaveLength(3);

  await app.press(Key.F8);
  await app.browser.$(".card button:focus").waitForExist();
  await app.press(Key.Enter);
  expect(await app.text()).toBe("😀 அதைக் கொண்டு வா. அதை படி. அதை பார்.");

  await app.press(Key.Tab);
  await app.press(Key.ArrowDown);
  await app.press(Key.Delete);
  await app.press(Key.Enter);
  expect(await app.text()).toBe("😀 அதைக் கொண்டு வா. அதை படி. அதைப் பார்.");
  await app.checked();
  expect(await app.underlined()).toEqual([]);
});

test("an input method composes undisturbed, and underlines follow when it is done", async () => {
  const app = await App.launch({ env: { GTK_IM_MODULE: "gtk-im-context-simple" } });
  await app.write("அதை கொண்டு வா. ");
  // GTK's own input method composes a letter from its code point: U+0B86 is ஆ.
  await xdotool("key", "ctrl+shift+u", "b", "8");
  await expect.poll(app.text).toBe("அதை கொண்டு வா. ub8");
  // Long enough for a check to come back in the middle.
  await app.browser.pause(1500);
  await xdotool("key", "6", "space");
  await expect.poll(app.text).toBe("அதை கொண்டு வா. ஆ");
  await expect.poll(app.underlined).toEqual(["அதை"]);
});

test("a dictionary word, the slider, the theme and the language are kept after a restart", async () => {
  const home = scratch();
  const args = [fileWith("உங்கள் உதவிக்கு நண்றி.")];
  let app = await App.launch({ home, args });
  await app.click(".cm-content .underline.spelling");
  await app.click("button=Add to dictionary");
  await expect.poll(app.underlined).toEqual([]);
  await app.slide(Key.End);
  await app.click('[aria-label="Dark"]');
  await app.click("button=தமிழ்");
  await expect.poll(() => app.read(".panel h2")).toEqual(["பரிந்துரைகள்"]);
  await app.quit();

  app = await App.launch({ home, args });
  await app.checked();
  expect(await app.underlined()).toEqual([]);
  expect(await app.read(".slider output")).toEqual(["நிறுத்தம்"]);
  expect(await app.browser.$("html").getAttribute("data-theme")).toBe("dark");

  await app.click('[aria-label="அமைப்புகள்"]');
  await app.click("button=அகராதி");
  expect(await app.read(".words span")).toEqual(["நண்றி"]);
  await app.click(".words button");
  await expect.poll(app.underlined).toEqual(["நண்றி"]);
});

test("a rule that is switched off stays off, for the command line too", async () => {
  const home = scratch();
  const file = fileWith("அதை கொண்டு வா");
  const check = () =>
    run(built("semmai"), ["check", file], { env: { ...process.env, SEMMAI_HOME: home } });
  const toggle = (app: App, rule: string) => app.browser.$(`input[name="${rule}"]`);
  const showRules = async (app: App) => {
    await app.click('[aria-label="Settings"]');
    await app.click("button=Rules");
  };

  let app = await App.launch({ home, args: [file] });
  await expect.poll(app.underlined).toEqual(["அதை"]);
  await expect(check()).rejects.toMatchObject({ code: 1 });
  await showRules(app);
  expect(await toggle(app, "spelling/spoken").isSelected()).toBe(false);
  await toggle(app, "sandhi/accusative").click();
  await expect.poll(app.underlined).toEqual([]);
  await app.quit();

  await check();
  app = await App.launch({ home });
  await showRules(app);
  expect(await toggle(app, "sandhi/accusative").isSelected()).toBe(false);
});

test("the sample essay has a suggestion of every kind, each with a line of its own", async () => {
  const app = await App.launch({ args: ["--sample"] });
  await app.checked();
  const lines = await app.browser.execute(() =>
    Array.from(
      document.querySelectorAll(".cm-content .underline"),
      (it) => getComputedStyle(it).textDecorationStyle,
    ),
  );
  expect(new Set(lines)).toEqual(new Set(["wavy", "double", "dotted"]));
});

test.runIf(process.env.SEMMAI_SCREENSHOT)(
  "the screenshot shows the sample with a card open",
  async () => {
    const app = await App.launch({ args: ["--sample"] });
    await app.checked();
    await app.click(".cm-content .underline.grammar");
    await app.browser.$(".card").waitForDisplayed();
    await expect
      .poll(async () => (await app.read(".status > :first-child")).join())
      .toMatch(/[1-9]/);
    await app.browser.saveScreenshot(join(ROOT, "docs/screenshot.png"));
  },
);
