// What the app has to tell or ask the writer.

import type { FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";
import type { Failure } from "../bindings";

export interface Notice {
  /** The id of a message. */
  headline: string;
  detail: string;
}

export interface Question {
  /** The id of a message, which with `-title` after it is the id of the heading. */
  id: string;
  /** Ids of the buttons' messages. The first is the safe one. */
  choices: readonly string[];
  variables: Record<string, FluentVariable>;
  answer: (choice: string | undefined) => void;
}

export type Tab = "general" | "rules" | "dictionary" | "model" | "server";

export const notice = signal<Notice>();
export const question = signal<Question>();

/** The page of the settings that is open, if any. */
export const openTab = signal<Tab>();

export function showSettings(tab: Tab | undefined) {
  openTab.value = tab;
}

/** A dialog of the writing view. The guide opens at a rule. */
export type Dialog =
  { name: "accept-all" | "convert" | "track" } | { name: "guide"; rule?: string };

export const dialog = signal<Dialog>();

export function showDialog(next?: Dialog) {
  dialog.value = next;
}

/** News of something that went well. It goes by itself. */
export const announcement = signal("");

export function announce(text: string) {
  announcement.value = text;
  setTimeout(() => {
    if (announcement.value === text) announcement.value = "";
  }, 5000);
}

export function report(error: unknown) {
  notice.value = isFailure(error)
    ? { headline: `failure-${error.kind}`, detail: error.detail }
    : { headline: "failure-unexpected", detail: String(error) };
}

/** What `work` gives. If it fails, the writer is told why and this gives nothing. */
export function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => void report(error));
}

/** Waits for one of `choices`, or for nothing if the writer cancels. */
export async function ask<const Choice extends string>(
  id: string,
  choices: Choice[],
  variables: Question["variables"] = {},
) {
  const chosen = await new Promise((answer) => {
    question.value = { id, choices, variables, answer };
  });
  question.value = undefined;
  return choices.find((choice) => choice === chosen);
}

function isFailure(error: unknown): error is Failure {
  return typeof error === "object" && error !== null && "kind" in error && "detail" in error;
}
