import type { Palette } from "../../contract/coaching";

export const EMPTY = ".";

/** A position being set up, which need not be a legal one. */
export interface Sketch {
  /** A letter for each cell, row by row from the top. */
  cells: string[];
  mover: string;
  counters: number[];
}

type Shape = Pick<Palette, "size" | "counters">;

/** Reads a position that the server wrote. */
export function sketchOf(position: string, { counters }: Shape): Sketch {
  const [ranks = "", mover = "x", ...figures] = position.split(" ");
  const cells = [...ranks.replaceAll("/", "").replace(/\d/g, (gap) => EMPTY.repeat(Number(gap)))];
  return { cells, mover, counters: figures.slice(0, counters.length).map(Number) };
}

export function positionOf({ cells, mover, counters }: Sketch, { size }: Shape): string {
  const ranks = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(""));
  return [ranks.join("/").replace(/\.+/g, (gap) => String(gap.length)), mover, ...counters].join(" ");
}
