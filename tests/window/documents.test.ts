import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Key } from "webdriverio";
import { App, fileWith, scratch } from "./support/app";
import { fixture, flat } from "./support/office";

async function save(app: App) {
  await app.browser.$(".tab i").waitForExist();
  await app.control("s");
  await app.browser.$(".tab i").waitForExist({ reverse: true });
}

async function acceptAll(app: App) {
  await app.checked();
  await app.choose("Review", "Accept all");
  await app.picture("accept-all");
  await app.click(".sheet .primary");
}

test.for(["libreoffice.docx", "libreoffice.odt"])(
  "%s is fixed, typed in, recovered after a kill and saved, with all else kept",
  async (name) => {
    const [home, file] = [scratch(), fixture(name)];
    let app = await App.launch({ home, args: [file] });
    await app.press(Key.End);
    await app.write(" ஒன்று");
    await app.press(Key.Enter);
    await app.write("முன்னுரை");
    await acceptAll(app);
    const text = await app.text();
    expect(text).not.toContain("அதை கொண்டு");
    await app.browser.pause(2000);
    await app.quit();

    app = await App.launch({ home });
    await expect.poll(app.text).toBe(text);
    await save(app);
    const saved = await flat(file);
    for (const kept of ["<draw:image", "<table:table ", "<office:annotation", "<text:deletion"]) {
      expect(saved).toContain(kept);
    }
    expect(saved).toMatch(/ஒன்று<.*>முன்னுரை<.*<text:note-body>.*அதைக்.*<\/text:note-body>/s);
    await app.control("w");
    await app.choose("File", name);
    await expect.poll(app.text).toBe(text);
  },
);

test("edits are tracked under the writer's name, and open suggestions under Semmai's", async () => {
  const file = fixture("python-docx.docx");
  const app = await App.launch({ args: [file] });
  await app.write("இது ");
  await app.choose("File", "Save my edits as tracked");
  await app.browser.$('[aria-label="Your name"]').setValue("<Writer A>");
  await app.press(Key.Enter);
  await save(app);
  expect(await flat(file)).toMatch(/<text:insertion>.*&lt;Writer A&gt;.*>இது </s);

  const copy = join(scratch(), "suggested.docx");
  await app.checked();
  await app.choose("File", "Save a copy");
  await app.pick("Save", copy);
  await expect.poll(() => existsSync(copy)).toBe(true);
  expect(await flat(copy)).toMatch(/<dc:creator>Semmai<.*அதைக்/s);
  expect(await app.text()).toContain("அதை கொண்டு");
});

test("a file in an old font offers a converted copy, and stays as it was", async () => {
  const file = fixture("bamini.docx");
  const original = readFileSync(file);
  const app = await App.launch({ args: [file] });
  await app.picture("old-font");
  await app.click("button=Convert…");
  await expect.poll(() => app.read('.pair [lang="ta"]')).toContain("தமிழ் மொழி");
  await app.picture("convert");
  await app.click("button=Open a converted copy");
  await expect.poll(app.underlined).toContain("அதை");
  expect(await app.text()).toContain("Bring it;");
  expect(await app.tabs()).toEqual(["bamini.docx", "bamini (Unicode).docx"]);
  expect(readFileSync(file)).toEqual(original);
});

test("a selection in an old font is converted where it stands", async () => {
  const app = await App.launch({ args: [fileWith("jkpo;\nEnglish")] });
  await app.press(Key.Shift, Key.End);
  await app.choose("Review", "Convert");
  await app.browser.$(".pair").waitForExist();
  await app.click("button=Convert the selection");
  expect(await app.text()).toBe("தமிழ்\nEnglish");
});

test("files that cannot be opened are each named, and do not stop the others", async () => {
  const files = [fixture("encrypted.docx"), fileWith("%PDF-1.7", "scan.pdf"), fileWith("வா")];
  const app = await App.launch({ args: files });
  expect(await app.notice()).toMatch(/encrypted\.docx.*password.*scan\.pdf.*PDF/s);
  expect(await app.tabs()).toEqual(["essay.txt"]);
});

test.runIf(process.env.SEMMAI_PICTURES)(
  "pictures are taken in both languages and themes",
  async () => {
    const app = await App.launch({ args: [fixture("libreoffice.docx")] });
    for (const language of ["en", "ta"]) {
      await app.checked();
      await app.press(Key.F8);
      await app.picture(`card-${language}`);
      await app.press(Key.F1);
      await app.picture(`guide-${language}`);
      await app.press(Key.Escape);
      await app.press(Key.F10);
      await app.picture(`menu-${language}`);
      await app.press(Key.Escape);
      if (language === "ta") break;
      await app.click('[aria-label="Dark"]');
      await app.click("button=தமிழ்");
    }
    await app.browser.setWindowSize(760, 560);
    await app.picture("narrow");
    expect(await app.browser.execute(() => document.body.scrollWidth <= innerWidth)).toBe(true);
  },
);
