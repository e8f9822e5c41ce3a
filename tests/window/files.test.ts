import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Key } from "webdriverio";
import { App, fileWith, run, scratch } from "./support/app";
import { drop } from "./support/drag";

const contents = (file: string) => readFileSync(file, "utf8");

test("a file is opened as text, and saved in its own encoding and line ends", async () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  const file = fileWith(utf16("<b>வா</b>\r\nபோ\r\n"));
  const app = await App.launch();
  await app.control("o");
  await app.pick("Open", file);
  await expect.poll(app.text).toBe("<b>வா</b>\nபோ\n");

  await app.write("நீ ");
  await app.control("s");
  await expect.poll(() => readFileSync(file)).toEqual(utf16("நீ <b>வா</b>\r\nபோ\r\n"));
  await expect.poll(() => app.read(".tab i")).toEqual([]);
  expect(await app.tabs()).toEqual(["essay.txt"]);
});

test("unsaved text stops the window from closing until it is saved", async () => {
  const file = join(scratch(), "new.txt");
  const app = await App.launch();
  await app.write("வணக்கம்");
  await app.close();
  await app.click("button=Cancel");
  expect(await app.text()).toBe("வணக்கம்");

  await app.close();
  await app.click("button=Save");
  await app.pick("Save", file);
  await expect.poll(app.isOpen).toBe(false);
  expect(contents(file)).toBe("வணக்கம்");
});

test("a save that fails says so, and keeps the text from being replaced", async () => {
  const file = fileWith("வா");
  const app = await App.launch({ args: [file] });
  await app.write("நீ ");
  rmSync(dirname(file), { recursive: true });
  await app.control("w");
  await app.click("button=Save");
  expect(await app.notice()).toMatch(/not saved.*cannot write .*essay\.txt/s);
  expect(await app.text()).toBe("நீ வா");

  mkdirSync(dirname(file));
  await app.control("s");
  await expect.poll(() => app.read(".notice")).toEqual([]);
  expect(contents(file)).toBe("நீ வா");
});

test("a file that is not text is refused, and the open text stays", async () => {
  const app = await App.launch();
  await app.write("வணக்கம்");
  await app.control("o");
  await app.pick("Open", fileWith(Buffer.from("caf\xe9", "latin1")));
  expect(await app.notice()).toContain("essay.txt is not UTF-8");
  expect(await app.text()).toBe("வணக்கம்");
});

test("what another program wrote is overwritten only on the writer's word", async () => {
  const file = fileWith("வா");
  const app = await App.launch({ args: [file] });
  await app.write("நீ ");
  writeFileSync(file, "போ");
  await app.browser.$(".offer").waitForExist();
  await app.control("s");
  await app.browser.$("button=Overwrite").waitForExist();
  expect(contents(file)).toBe("போ");
  await app.click("button=Overwrite");
  await expect.poll(() => contents(file)).toBe("நீ வா");
});

test("a damaged library is reported and left alone, and checking goes on", async () => {
  const home = scratch();
  const library = join(home, "library.sqlite");
  writeFileSync(library, "not a database at all");
  const app = await App.launch({ home, args: [fileWith("அதை கொண்டு வா")] });
  expect(await app.notice()).toContain("library.sqlite is damaged");
  await expect.poll(app.underlined).toEqual(["அதை"]);
  expect(contents(library)).toBe("not a database at all");
});

test("a change on disk reloads a clean document, and asks about an edited one", async () => {
  const file = fileWith("வா");
  const app = await App.launch({ args: [file] });
  writeFileSync(file, "போ");
  await expect.poll(app.text).toBe("போ");

  await app.write("நீ ");
  writeFileSync(file, "நில்");
  await app.browser.$(".offer").waitForExist();
  expect(await app.text()).toBe("நீ போ");
  await app.click("button=Reload, and lose my edits");
  await expect.poll(app.text).toBe("நில்");
});

test("each open document keeps its own text and undo, and a closed one is among the recent", async () => {
  const app = await App.launch({ args: [fileWith("வா", "a.txt"), fileWith("போ", "b.txt")] });
  await app.write("நீ ");
  await app.control(Key.PageUp);
  await app.control("z");
  expect(await app.text()).toBe("வா");
  await app.control("w");
  await expect.poll(app.tabs).toEqual(["b.txt"]);
  expect(await app.text()).toBe("நீ போ");

  await app.choose("File", "a.txt");
  await expect.poll(app.tabs).toEqual(["b.txt", "a.txt"]);
});

test("typing comes back after a kill, and is gone once it is given up", async () => {
  const [home, file] = [scratch(), fileWith("வா\r\n")];
  let app = await App.launch({ home, args: [file] });
  await app.write("நீ ");
  await app.control("n");
  await expect.poll(app.tabs).toHaveLength(2);
  await app.write("வணக்கம்");
  await app.browser.pause(2000);
  await app.quit();
  expect(contents(file)).toBe("வா\r\n");

  app = await App.launch({ home, args: [file] });
  await expect.poll(app.text).toBe("நீ வா\n");
  expect(await app.tabs()).toEqual(["essay.txt", "Untitled"]);
  await app.picture("recovered");
  await app.control("s");
  await expect.poll(() => contents(file)).toBe("நீ வா\r\n");
  await app.close();
  await app.browser.$("button=Don’t save").waitForExist();
  expect(await app.text()).toBe("வணக்கம்");
  await app.click("button=Don’t save");
  await expect.poll(app.isOpen).toBe(false);

  app = await App.launch({ home });
  expect([await app.tabs(), await app.text()]).toEqual([["Untitled"], ""]);
});

test("the clipboard is checked, and goes back corrected with its paragraphs", async () => {
  const app = await App.launch();
  const input = "அதை கொண்டு வா.\n\nநன்றி.";
  spawnSync("xclip", ["-selection", "clipboard"], { input, stdio: ["pipe", "ignore", "ignore"] });
  await app.choose("File", "Check the clipboard");
  await app.click(".cm-content .underline");
  await app.click(".card .replacements button");
  await app.choose("File", "Copy the whole text");
  const pasted = async () => (await run("xclip", ["-o", "-selection", "clipboard"])).stdout;
  await expect.poll(pasted).toBe("அதைக் கொண்டு வா.\n\nநன்றி.");
});

test("a file that is dropped on the window opens", async () => {
  const app = await App.launch();
  await drop(app, fileWith("வணக்கம்", "கடிதம் 1.txt"));
  await expect.poll(app.tabs).toEqual(["கடிதம் 1.txt"]);
  expect(await app.text()).toBe("வணக்கம்");
});

test("a kill in the middle of a save loses neither the file nor the typing", async () => {
  const old = "\nA long book.".repeat(500_000);
  const [home, file] = [scratch(), fileWith(old)];
  let app = await App.launch({ home, args: [file] });
  await app.write("நீ");
  await app.browser.pause(2000);
  const watcher = watch(dirname(file));
  const killed = once(watcher, "change").then(app.quit);
  await app.control("s").catch(() => "The app may be gone before it answers.");
  await killed;
  watcher.close();
  expect([old.length, old.length + 2]).toContain(contents(file).length);

  app = await App.launch({ home, args: [file] });
  await expect.poll(app.text).toMatch(/^நீ\nA long book/);
  expect(await app.tabs()).toEqual(["essay.txt"]);
});
