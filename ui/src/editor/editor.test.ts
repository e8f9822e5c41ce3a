// The editor's extensions in a real view, with a checker that answers when the test says so.

import { history, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Paragraph } from "../bindings";
import { accept, dismiss, step } from "./actions";
import { checking, isChecked } from "./checking";
import { type Hint, outdated } from "./findings";
import { review, reviewing, sliderMoved } from "./review";
import { underlines } from "./underlines";

let view: EditorView;
let requests: { paragraphs: string[]; answer: () => void }[];

/** Every அதை wants க் after it, up to 80 on the slider. */
function hintsFor(paragraph: string): Hint[] {
  const words = { ta: "", en: "" };
  return Array.from(paragraph.matchAll(/அதை(?= |$)/g), ({ index }) => ({
    start: index,
    end: index + 3,
    original: "அதை",
    replacements: ["அதைக்"],
    rule: {
      id: "sandhi/accusative",
      kind: "sandhi",
      title: words,
      example: "",
      isOnByDefault: true,
    },
    percent: 80,
    message: words,
    dictionaryWord: null,
    stops: [0, 80],
  }));
}

function open(doc: string) {
  requests = [];
  const check = (asked: Paragraph[]) =>
    new Promise<Hint[][]>((resolve) => {
      const paragraphs = asked.map(({ text }) => text);
      requests.push({ paragraphs, answer: () => resolve(paragraphs.map(hintsFor)) });
    });
  const extensions = [reviewing, checking(check), underlines, history()];
  view = new EditorView({ doc, extensions, parent: document.body });
}

const pause = () => vi.advanceTimersByTimeAsync(1000);

/** Answers every request that comes, and gives the paragraphs that were asked about. */
async function settle(): Promise<string[]> {
  await pause();
  const request = requests.shift();
  request?.answer();
  return request ? [...request.paragraphs, ...(await settle())] : [];
}

function type(insert: string, from = view.state.doc.length) {
  const selection = { anchor: from + insert.length };
  view.dispatch({ changes: { from, insert }, selection, userEvent: "input.type" });
}

const shown = () => view.state.facet(review).shown;
const starts = () => shown().map(({ from }) => from);
const drawn = () => Array.from(view.dom.querySelectorAll(".underline"), (it) => it.textContent);

function first() {
  const [suggestion] = shown();
  if (!suggestion) throw new Error("nothing is suggested");
  return suggestion;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => view.destroy());

test("only a changed paragraph is checked again", async () => {
  open("அதை கொடு\n\nநான் வந்தேன்");
  expect(await settle()).toEqual(["அதை கொடு", "நான் வந்தேன்"]);
  type(".");
  expect(await settle()).toEqual(["நான் வந்தேன்."]);
  expect(drawn()).toEqual(["அதை"]);
});

test("a long text is checked to its end, a batch at a time", async () => {
  open("அதை கொடு\n".repeat(500));
  await pause();
  expect(requests[0]?.paragraphs.length).toBeLessThan(500);
  expect(await settle()).toHaveLength(500);
  expect(shown()).toHaveLength(500);
  expect(isChecked(view.state)).toBe(true);
});

test("a late result never lands on changed text", async () => {
  open("அதை கொடு");
  await pause();
  type("நீ ", 0);
  requests.shift()?.answer();
  await pause();
  expect(shown()).toEqual([]);
  await settle();
  view.dispatch({ selection: { anchor: 0 } });
  expect(drawn()).toEqual(["அதை"]);
});

test("a late result follows a paragraph that has only moved", async () => {
  open("\nஅதை கொடு");
  await pause();
  type("நீ ", 0);
  requests.shift()?.answer();
  await pause();
  expect(starts()).toEqual([4]);
});

test("a result from before a change of model is dropped", async () => {
  open("அதை கொடு");
  await pause();
  view.dispatch({ effects: outdated.of(null) });
  requests.shift()?.answer();
  await pause();
  expect(shown()).toEqual([]);
  expect(requests).toHaveLength(1);
});

test("the word being typed is not flagged until the writer moves on", async () => {
  open("");
  type("அதை");
  await settle();
  expect(shown()).toEqual([]);
  type(" ");
  await settle();
  expect(drawn()).toEqual(["அதை"]);
});

test("underlines stand still while an input method composes", async () => {
  open("அதை கொடு, அதை");
  await pause();
  const composing = vi.spyOn(view, "compositionStarted", "get").mockReturnValue(true);
  await settle();
  expect(drawn()).toEqual([]);
  composing.mockReturnValue(false);
  await pause();
  expect(drawn()).toHaveLength(2);

  composing.mockReturnValue(true);
  type("க");
  expect(drawn()).toHaveLength(2);
});

test("one undo reverts one accepted fix, and no typing", async () => {
  open("அதை கொடு, அதை");
  type(" கேள்");
  await settle();
  accept(view, first(), "அதைக்");
  accept(view, first(), "அதைக்");
  undo(view);
  expect(view.state.doc.toString()).toBe("அதைக் கொடு, அதை கேள்");
  undo(view);
  expect(view.state.doc.toString()).toBe("அதை கொடு, அதை கேள்");
});

test("a dismissal holds for that one place, through later checks", async () => {
  open("அதை கொடு, அதை கேள்");
  await settle();
  dismiss(view, first());
  type("நீ, ", 0);
  await settle();
  view.dispatch({ selection: { anchor: 0 } });
  expect(starts()).toEqual([14]);
});

test("the slider hides and counts suggestions without another check", async () => {
  open("அதை கொடு");
  await settle();
  view.dispatch({ effects: sliderMoved.of(81) });
  expect(view.state.facet(review)).toMatchObject({ shown: [], hidden: 1 });
  view.dispatch({ effects: sliderMoved.of(80) });
  expect(drawn()).toEqual(["அதை"]);
  expect(await settle()).toEqual([]);
});

test("stepping goes round at both ends", async () => {
  open("அதை கொடு\nஅதை கேள்");
  await settle();
  const visited = (["next", "next", "next", "previous"] as const).map((direction) => {
    step(view, direction);
    return view.state.facet(review).current?.from;
  });
  expect(visited).toEqual([0, 9, 0, 9]);
});
