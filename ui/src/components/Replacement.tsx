import { ArrowRight } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Hint } from "../editor/findings";

const segmenter = new Intl.Segmenter("ta");
const letters = (word: string) => Array.from(segmenter.segment(word), ({ segment }) => segment);

/** `replacement` in three parts, of which the middle is what differs from `original`. */
export function difference(original: string, replacement: string): [string, string, string] {
  const [old, changed] = [letters(original), letters(replacement)];
  let [before, after] = ["", ""];
  while (old.length > 0 && old[0] === changed[0]) {
    old.shift();
    before += changed.shift();
  }
  while (old.length > 0 && old.at(-1) === changed.at(-1)) {
    old.pop();
    after = changed.pop() + after;
  }
  return [before, changed.join(""), after];
}

/** A replacement with its new letters picked out, since often only one of ten differs. */
export function Replacement({ original, text }: { original: string; text: string }) {
  const [before, changed, after] = useMemo(() => difference(original, text), [original, text]);
  return (
    <span class="replacement" lang="ta">
      {before}
      <mark>{changed}</mark>
      {after}
    </span>
  );
}

/** What is written, and what should be. */
export function Change({ hint }: { hint: Pick<Hint, "original" | "replacements"> }) {
  const { original, replacements } = hint;
  return (
    <div class="change" lang="ta">
      <span class="original">{original}</span>
      {replacements[0] && (
        <span>
          <ArrowRight size={13} />
          <Replacement original={original} text={replacements[0]} />
        </span>
      )}
    </div>
  );
}
