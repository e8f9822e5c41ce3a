// The interface's own words. Explanations of rules come with each suggestion.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Language } from "./bindings";
import { language } from "./state/preferences";

/** Each language has a folder. What is the same in both lies beside those. */
const SOURCES = import.meta.glob<string>("../../assets/messages/**/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function resources(locale: Language): FluentResource[] {
  const own = Object.entries(SOURCES).filter(([path]) =>
    path.match(`messages/(${locale}/)?[^/]+$`),
  );
  return own.map(([, source]) => new FluentResource(source));
}

function bundle(locale: Language) {
  const messages = new FluentBundle(locale, { useIsolating: false });
  for (const resource of resources(locale)) messages.addResource(resource);
  return messages;
}

const bundles = { ta: bundle("ta"), en: bundle("en") };

/** A message in the current language. A component that calls this follows a change of language. */
export function t(id: string, variables?: Record<string, FluentVariable>): string {
  const messages = bundles[language.value];
  const pattern = messages.getMessage(id)?.value;
  return pattern ? messages.formatPattern(pattern, variables) : id;
}
