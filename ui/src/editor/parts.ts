// A document's cells, notes and headers, which are edited as lines of one text and must stay apart.

import { EditorState, MapMode, RangeSet, RangeValue, StateField } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin } from "@codemirror/view";
import type { Part, PartPlace } from "../bindings";

class Room extends RangeValue {
  // What is typed at either end is inside it, and it outlasts all of its text.
  override startSide = -1;
  override endSide = 1;
  override mapMode = MapMode.Simple;

  constructor(
    readonly place: PartPlace,
    readonly isFirstOfItsKind: boolean,
  ) {
    super();
  }
}

const rooms = StateField.define<RangeSet<Room>>({
  create: () => RangeSet.empty,
  update: (set, { changes }) => set.map(changes),
});

/** Keeps the line break between two parts out of every change. */
const walls = EditorState.changeFilter.of(({ changes, startState }) => {
  const kept = new Set<number>();
  changes.iterChangedRanges((from, to) => {
    startState.field(rooms).between(from, to, (_start, wall) => {
      if (from <= wall && wall < to) kept.add(wall);
    });
  });
  return kept.size === 0 || [...kept].sort((a, b) => a - b).flatMap((wall) => [wall, wall + 1]);
});

const margins = ViewPlugin.define(
  (view) => ({
    drawn: draw(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.drawn = draw(view);
    },
  }),
  { decorations: (plugin) => plugin.drawn },
);

export function parts(all: Part[]) {
  const room = ({ from, to, place }: Part, at: number) =>
    new Room(place, place !== all[at - 1]?.place).range(from, to);
  return all.length > 1 ? [rooms.init(() => RangeSet.of(all.map(room))), walls, margins] : [];
}

function draw({ state, viewportLineBlocks }: EditorView) {
  const lines = viewportLineBlocks.flatMap(({ from: line }) => {
    let classes = "";
    state.field(rooms).between(line, line, (start, _end, { place, isFirstOfItsKind }) => {
      if (place === "body") return;
      classes = `part ${place}`;
      if (start === line) classes += isFirstOfItsKind ? " begins labelled" : " begins";
    });
    return classes ? [Decoration.line({ class: classes }).range(line)] : [];
  });
  return Decoration.set(lines);
}
