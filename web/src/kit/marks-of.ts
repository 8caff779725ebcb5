import type { GameEvent } from "../api/types";
import type { Marks } from "./scene";

/** Draws a move through some cells: a ring where it ends, and an arrow if it travels. */
export function marksThrough(cells: readonly string[]): Marks {
  const [from, to] = [cells[0], cells.at(-1)];
  if (!from || !to) return {};
  return { rings: [to], arrows: from === to ? [] : [{ from, to }] };
}

/** Draws a move from its events, the first of which is the move itself. */
export function marksOf(events: readonly GameEvent[]): Marks {
  const { from, to, piece } = events[0] ?? {};
  return { ...marksThrough([from, to].filter((cell) => cell !== undefined)), piece };
}
