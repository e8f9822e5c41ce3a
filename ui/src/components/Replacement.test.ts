import { expect, test } from "vitest";
import { difference } from "./Replacement";

test("the difference is in whole letters, never a vowel sign alone", () => {
  expect(difference("அதை", "அதைக்")).toEqual(["அதை", "க்", ""]);
  expect(difference("கொயில்", "கோயில்")).toEqual(["", "கோ", "யில்"]);
  expect(difference("கவிதைப்", "கவிதை")).toEqual(["கவிதை", "", ""]);
});
