import { type EditorView, showTooltip, tooltips } from "@codemirror/view";
import { review } from "./review";

/** Keeps `dom` under the current suggestion, inside the editor. */
export function cardTooltip(dom: HTMLElement) {
  const create = () => ({ dom, offset: { x: -16, y: 8 }, resize: false });
  return [
    showTooltip.compute([review], (state) => {
      const { current } = state.facet(review);
      return current ? { pos: current.from, create } : null;
    }),
    tooltips({ tooltipSpace }),
  ];
}

function tooltipSpace(view: EditorView) {
  const { top, right, bottom, left } = view.dom.getBoundingClientRect();
  return { top, right: right - 16, bottom, left: left + 16 };
}
