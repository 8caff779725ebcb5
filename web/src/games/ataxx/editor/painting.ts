import type { Place } from "../../../kit/cells";
import { type Content, SIZE } from "../cells";
import type { Level } from "../level";

export type Mirror = "off" | "across" | "down" | "both" | "turn";

const LAST = SIZE - 1;
const MIDDLE = LAST / 2;
/** Fewer plates make a dull random level, and many more a cramped one. */
const PLATES = { least: 5, spread: 7 };

export const BLANK: Level = Array<Content>(SIZE * SIZE).fill("empty");

/** A piece's reflection is its rival, so that a mirrored level is a fair one. */
function rival(content: Content): Content {
  return content === "x" ? "o" : content === "o" ? "x" : content;
}

/** Paints a cell and its reflections. Where two fall on one cell, the later wins. */
export function painted(level: Level, { column, row }: Place, brush: Content, mirror: Mirror): Level {
  const next = [...level];
  const put = (atColumn: number, atRow: number, content: Content): void => {
    next[atRow * SIZE + atColumn] = content;
  };
  if (mirror === "both") put(LAST - column, LAST - row, brush);
  if (mirror === "turn") put(LAST - column, LAST - row, rival(brush));
  if (mirror === "across" || mirror === "both") put(LAST - column, row, rival(brush));
  if (mirror === "down" || mirror === "both") put(column, LAST - row, rival(brush));
  put(column, row, brush);
  return next;
}

/** The cells after one and up to another, so that a quick stroke leaves no gaps. */
export function cellsAlong(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * (step + 1)) / steps),
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
  }));
}

/** A symmetrical level with a few plates, and a free cell beside every piece. `random` is from 0 to 1. */
export function randomLevel(random: () => number): Level {
  const below = (limit: number): number => Math.floor(random() * limit);
  const mirror = random() < 0.5 ? "both" : "turn";
  const home = { column: below(MIDDLE - 1), row: below(MIDDLE - 1) };
  const homes = (level: Level): Level =>
    painted(painted(level, { ...home, column: home.column + 1 }, "empty", "both"), home, "x", "both");
  const wanted = PLATES.least + below(PLATES.spread);
  const untried = Array.from({ length: SIZE * (MIDDLE + 1) }, (_, at) => at);
  let level = homes(BLANK);
  while (level.filter((content) => content === "blocked").length < wanted) {
    const [at = 0] = untried.splice(below(untried.length), 1);
    level = homes(painted(level, { column: at % SIZE, row: Math.floor(at / SIZE) }, "blocked", mirror));
  }
  return level;
}
