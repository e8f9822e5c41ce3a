import { expect, test } from "vitest";
import type { Language } from "./bindings";
import { resources } from "./messages";

const ids = (locale: Language) => resources(locale).flatMap(({ body }) => body.map(({ id }) => id));

test("Tamil and English have the same messages, each once", () => {
  expect(ids("ta").sort()).toEqual([...new Set(ids("en"))].sort());
});

test("every rule has a guide and examples", () => {
  const rules = ids("en").filter((id) => /^(spelling|grammar|sandhi)-/.test(id));
  expect(rules).toContain("sandhi-dative");
  const wanted = rules.flatMap((rule) => [`guide-${rule}`, `examples-${rule}`]);
  expect(ids("en")).toEqual(expect.arrayContaining(wanted));
});

test("every message that the source names exists", () => {
  const sources = import.meta.glob<string>("./**/*.ts{,x}", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const named =
    Object.values(sources)
      .join()
      .match(/(?<=\bt\(")[a-z-]+/g) ?? [];
  expect(named).toContain("app-name");
  expect(named.filter((id) => !ids("en").includes(id))).toEqual([]);
});
