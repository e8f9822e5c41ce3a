// What edits do to a document's parts and exemptions, and to the record that a save is made from.

import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { allChanges, changeLog } from "./changes";
import { allExempt, exempted, exemptions } from "./exemptions";
import { parts } from "./parts";

/** A body of two paragraphs, then two cells. */
function table() {
  const rooms = parts([
    { from: 0, to: 3, place: "body" },
    { from: 4, to: 5, place: "cell" },
    { from: 6, to: 7, place: "cell" },
  ]);
  return EditorState.create({ doc: "அ\nஆ\nஇ\nஈ", extensions: [rooms, changeLog, exemptions] });
}

const change = (state: EditorState, from: number, to: number, insert = "") =>
  state.update({ changes: { from, to, insert } }).state;

test("paragraphs can be joined, and cells cannot", () => {
  expect(change(table(), 1, 2).doc.toString()).toBe("அஆ\nஇ\nஈ");
  expect(change(table(), 5, 6).doc.toString()).toBe("அ\nஆ\nஇ\nஈ");
});

test("typing over everything leaves every cell, empty and still apart", () => {
  let state = change(table(), 0, 7, "உ");
  expect(state.doc.toString()).toBe("உ\n\n");
  state = change(change(state, 2, 2, "ஊ\nஎ"), 0, 6);
  expect(state.doc.toString()).toBe("\n\n");
  expect(allChanges(state).map(({ from, to }) => [from, to])).toEqual([
    [0, 3],
    [4, 5],
    [6, 7],
  ]);
});

test("a passage grows with what is typed inside it, and a dismissal ends when its word is changed", () => {
  const effects = [
    exempted.of({ from: 0, to: 3, rule: null }),
    exempted.of({ from: 6, to: 7, rule: "spelling/typing" }),
  ];
  let state = change(table().update({ effects }).state, 1, 1, "உ");
  expect(allExempt(state).map(({ from, to }) => [from, to])).toEqual([
    [0, 4],
    [7, 8],
  ]);
  state = change(state, 7, 8, "ஊ");
  expect(allExempt(state)).toEqual([{ from: 0, to: 4, rule: null }]);
});
