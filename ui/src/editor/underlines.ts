import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { attended, isTyping, review } from "./review";

/** Draws the suggestions that are on the screen, and opens a card when one is clicked. */
export const underlines = ViewPlugin.define(
  (view) => ({
    drawn: draw(view),
    update({ changes }: ViewUpdate) {
      // Redrawing would replace the text node that an input method is composing in.
      this.drawn = view.compositionStarted ? this.drawn.map(changes) : draw(view);
    },
  }),
  {
    decorations: (plugin) => plugin.drawn,
    eventObservers: {
      click({ target }, view) {
        const isOnUnderline = target instanceof Element && target.closest(".underline");
        if (isOnUnderline && view.state.selection.main.empty) {
          view.dispatch({ effects: attended.of("card") });
        }
      },
      blur(_event, view) {
        if (isTyping(view.state)) view.dispatch({ effects: attended.of("nothing") });
      },
    },
  },
);

function draw({ state, viewport }: EditorView) {
  const { shown, current } = state.facet(review);
  const onScreen = shown.filter(({ from, to }) => viewport.from <= to && from <= viewport.to);
  return Decoration.set(
    onScreen.map((it) => {
      const classes = `underline ${it.hint.rule.kind}${it === current ? " current" : ""}`;
      return Decoration.mark({ class: classes }).range(it.from, it.to);
    }),
  );
}
