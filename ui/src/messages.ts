// The interface's own words. Explanations of rules come with each suggestion.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import english from "../../assets/messages/en/app.ftl?raw";
import tamil from "../../assets/messages/ta/app.ftl?raw";
import type { Language } from "./bindings";
import { language } from "./state/preferences";

function bundle(locale: Language, source: string) {
  const messages = new FluentBundle(locale, { useIsolating: false });
  messages.addResource(new FluentResource(source));
  return messages;
}

const bundles = { ta: bundle("ta", tamil), en: bundle("en", english) };

/** A message in the current language. A component that calls this follows a change of language. */
export function t(id: string, variables?: Record<string, FluentVariable>): string {
  const messages = bundles[language.value];
  const pattern = messages.getMessage(id)?.value;
  return pattern ? messages.formatPattern(pattern, variables) : id;
}
