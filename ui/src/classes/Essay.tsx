import { useEffect, useRef } from "preact/hooks";
import type { Mark, Piece, Script } from "../bindings";
import { t } from "../messages";
import { pick, place, span } from "./state/marking";

/** How a mark is drawn, in the text and in the list. */
export const looks = ({ topic, verdict }: Mark) =>
  verdict === "comment" ? "comment" : `${topic.kind} ${verdict ?? "undecided"}`;

/** The student's text, which can be marked but not changed. */
export function Essay({ script: { pieces, marks, remark } }: { script: Script }) {
  const page = useRef<HTMLElement>(null);
  const at = place.value;
  useEffect(() => page.current?.focus(), []);
  useEffect(() => {
    page.current?.querySelector(".picked")?.scrollIntoView({ block: "nearest" });
  }, [at?.start, at?.end]);

  const classOf = ({ start, end, mark, isAside }: Piece) => {
    const covering = mark === null ? undefined : marks[mark];
    const isPicked = at && at.start <= start && end <= at.end;
    const names = [
      covering && `underline ${looks(covering)}`,
      isAside && "aside",
      isPicked && "picked",
    ];
    return names.filter(Boolean).join(" ") || undefined;
  };
  /** A click picks a mark or a word, and a drag picks every word that it touches. */
  const pickSelected = ({ target }: MouseEvent) => {
    const selection = getSelection();
    const isDrag = selection?.isCollapsed === false;
    const nodes = page.current?.querySelectorAll("[lang] > span") ?? [];
    const isTouched = (node?: Element) =>
      node && (isDrag ? selection.containsNode(node, true) : node === target);
    const touched = pieces.filter((it, index) => it.isMarkable && isTouched(nodes[index]));
    const mark = touched.length === 1 ? marks[touched[0]?.mark ?? -1] : undefined;
    if (touched.length > 0) pick(mark ?? span(touched));
    selection?.removeAllRanges();
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys of marking work from here
    <article class="essay" ref={page} tabIndex={0} onMouseUp={pickSelected}>
      <div lang="ta">
        {pieces.map((piece) => (
          <span
            key={piece.start}
            class={classOf(piece)}
            title={piece.isAside ? t("class-aside") : undefined}
          >
            {piece.text}
          </span>
        ))}
      </div>
      {remark && (
        <p class="callout remark">
          <small>{t("class-remark-title")}</small>
          {remark}
        </p>
      )}
    </article>
  );
}
