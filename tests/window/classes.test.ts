import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Key } from "webdriverio";
import { App, fileWith, scratch } from "./support/app";
import { drop } from "./support/drag";

const QUESTION = "அந்த புத்தகம் பற்றி எழுதுக.";
const RIGHT = "நான் பள்ளிக்குச் சென்றேன்.";
const SPELLING = "மானவர்கள் வகுப்பில் படிக்கிறார்கள்.";
const GRAMMAR = "அவள் பள்ளிக்கு வந்தான்.";
const SANDHI = "அதை கொண்டு வா.";

const contents = (...path: string[]) => readFileSync(join(...path), "utf8");

async function openClasses(home: string) {
  const app = await App.launch({ home });
  await app.click("label=Classes");
  return app;
}

/** Types in the field called `label` of the open form. */
const fill = (app: App, label: string, text: string) =>
  app.browser.$("dialog").$(`label*=${label}`).$("input, textarea").setValue(text);

async function submit(app: App) {
  await app.click("dialog button[type=submit]");
  await app.browser.$("dialog").waitForExist({ reverse: true });
}

/** Each row of the table: the name, then the number of errors of each kind or why there is none. */
const table = (app: App) =>
  app.browser.execute(() =>
    Array.from(document.querySelectorAll(".essays tbody tr"), (row) =>
      Array.from(row.querySelectorAll(".link, td small, .problem"), (it) => it.textContent)
        .slice(0, 4)
        .join(" "),
    ),
  );

async function makeClass(app: App) {
  await app.click("button=New class");
  await fill(app, "Name", "7A");
  await app.press(Key.Enter);
  await app.browser.$("textarea").waitForExist();
  await fill(app, "Title", "Books");
  await fill(app, "The question", QUESTION);
  await submit(app);
}

test("a class is brought in, marked, handed back, carried to another computer and deleted", async () => {
  const [home, folder, out] = [scratch(), scratch(), scratch()];
  const hand = (name: string, ...lines: string[]) =>
    writeFileSync(join(folder, name), lines.join("\n"));
  hand("Arun.txt", QUESTION, SPELLING, SANDHI, GRAMMAR, RIGHT);
  hand("Banu.txt", "My favourite book.");
  hand("~$Arun.docx", "a lock");
  let app = await openClasses(home);
  await makeClass(app);
  await app.click("button=Choose a folder…");
  await app.pick("Choose the folder of essays", folder);
  const english = "Banu Little or none of it is in Tamil letters.";
  await expect.poll(() => table(app)).toEqual(["Arun (1) (1) (1)", english]);
  expect(await app.read(".handwriting")).toEqual([
    expect.stringContaining("Handwriting is not read"),
  ]);

  // A late essay appears by itself, and another is pasted under a name that is then corrected.
  mkdirSync(join(folder, "Uma"));
  hand("Uma/essay.txt", SANDHI, SANDHI);
  await expect.poll(() => table(app)).toContain("Uma (0) (0) (2)");
  await app.click("button=Paste an essay");
  await fill(app, "Name", "Zara");
  await fill(app, "Essay", RIGHT);
  await submit(app);
  await app.click('[aria-label="Edit Zara"]');
  await fill(app, "Name", "<script>");
  await submit(app);
  await app.click("button=Sandhi");
  await expect
    .poll(() => table(app))
    .toEqual(["Uma (0) (0) (2)", "Arun (1) (1) (1)", "<script> (0) (0) (0)", english]);

  // Confirm, dismiss, change; then a mark and a comment of the teacher's own.
  await app.click("button=Arun");
  await app.browser.$(".essay:focus").waitForExist();
  await app.press(Key.Enter);
  await app.press(Key.Delete);
  await app.press("e");
  await fill(app, "Correction", "வருகிறாள்");
  await submit(app);
  await app.press(Key.ArrowRight);
  await app.press(Key.ArrowRight);
  await app.press("c");
  await fill(app, "Comment", "நன்று");
  await submit(app);
  await app.click("span=சென்றேன்");
  await app.press("m");
  await fill(app, "Correction", "செல்வேன்");
  await submit(app);
  const marks = () => app.read(".marking :is(.confirmed, .comment) > .change");
  const decided = ["மானவர்கள்மாணவர்கள்", "வந்தான்வருகிறாள்", "நான்", "சென்றேன்செல்வேன்"];
  await expect.poll(marks).toEqual(decided);

  // The decisions outlast a restart, and a resubmission made meanwhile.
  await app.quit();
  hand("Arun.txt", SPELLING, "அந்த பையன் வந்தான்.", SANDHI, GRAMMAR, RIGHT);
  app = await openClasses(home);
  await expect.poll(() => table(app)).toContain("Arun (2) (1) (1)");
  await app.click("label=Patterns");
  await expect.poll(() => app.read(".chart b")).toEqual(["2", "1", "1", "1", "1"]);
  await app.click(".sentences button");
  await expect.poll(() => app.read(".essay .picked")).toEqual(["அதை"]);
  await app.click("label=Progress");
  await expect.poll(() => app.read(".stack b")).toEqual(["25.0", "0.0", "26.7", "33.3"]);

  await app.click("button=Hand back");
  await app.click("label=Pages to print");
  await submit(app);
  await app.pick("Choose where to put them", out);
  await app.browser.$(".written").waitForExist();
  const handed = join(out, "7A - Books");
  expect(readdirSync(join(handed, "marked")).sort()).toEqual([
    "Arun.html",
    "Uma.html",
    "_script_.html",
  ]);
  expect(contents(handed, "report.csv")).toContain('"Arun","Arun.txt",15,2,1,1,4,');
  expect(contents(handed, "marked", "Arun.html")).toMatch(/வருகிறாள்.*நன்று/s);

  await app.click("button=Worksheet");
  await submit(app);
  await app.pick("Worksheet", join(out, "practice.html"));
  await expect.poll(() => existsSync(join(out, "practice.html"))).toBe(true);
  expect(contents(out, "practice.html")).toContain(SPELLING);

  const exported = join(out, "7A.semmai-class");
  await app.click('[aria-label="Class settings"]');
  await app.click("button=Export");
  await app.pick("Export the class", exported);
  await expect.poll(() => existsSync(exported)).toBe(true);
  await app.click("button=Delete");
  await app.click("dialog.question button.primary");
  await app.browser.$("button=New class").waitForExist();
  await expect.poll(() => contents(home, "library.sqlite")).not.toContain("மானவர்கள்");

  await app.click("button=Import a class");
  await app.pick("Import a class", exported);
  await app.click("label=Essays");
  await app.click("button=Arun");
  await expect.poll(marks).toEqual(decided);
});

test("a dropped form fills the table, and the class's own rules change it", async () => {
  const form = `Name,Essay\r\nKavya,${SANDHI}\r\nKavya,${SPELLING}\r\n`;
  const app = await openClasses(scratch());
  await makeClass(app);
  await drop(app, fileWith(form, "responses.csv"));
  await expect.poll(() => table(app)).toEqual(["Kavya (0) (0) (1)", "Kavya (2) (1) (0) (0)"]);

  await app.click('[aria-label="Class settings"]');
  await app.click('input[name="sandhi/accusative"]');
  await app.browser.$('[aria-label="A new word"]').setValue("மானவர்கள்");
  await app.click("button=Add");
  await expect.poll(() => table(app)).toEqual(["Kavya (0) (0) (0)", "Kavya (2) (0) (0) (0)"]);
});
