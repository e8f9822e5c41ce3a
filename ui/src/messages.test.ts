import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import english from "../../assets/messages/en/app.ftl?raw";
import tamil from "../../assets/messages/ta/app.ftl?raw";

const ids = (source: string) => new FluentResource(source).body.map(({ id }) => id);

test("Tamil and English have the same messages", () => {
  expect(ids(tamil)).toEqual(ids(english));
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
  expect(named.filter((id) => !ids(english).includes(id))).toEqual([]);
});
