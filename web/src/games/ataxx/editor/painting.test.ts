import { expect, test } from "vitest";
import { fenOf } from "../level";
import { BLANK, cellsAlong, painted, randomLevel } from "./painting";

const CORNER = { column: 0, row: 0 };

test.each([
  ["off", CORNER, "x", "x6/7/7/7/7/7/7"],
  ["across", CORNER, "x", "x5o/7/7/7/7/7/7"],
  ["down", CORNER, "o", "o6/7/7/7/7/7/x6"],
  ["turn", CORNER, "x", "x6/7/7/7/7/7/6o"],
  ["both", CORNER, "x", "x5o/7/7/7/7/7/o5x"],
  ["both", CORNER, "blocked", "-5-/7/7/7/7/7/-5-"],
  ["both", { column: 3, row: 0 }, "x", "3x3/7/7/7/7/7/3o3"],
  ["both", { column: 3, row: 3 }, "x", "7/7/7/3x3/7/7/7"],
])("mirror %s at %o with %s paints %s", (mirror, place, brush, board) => {
  expect(fenOf(painted(BLANK, place, brush, mirror))).toBe(`${board} x 0 1`);
});

test("a quick stroke leaves no gaps", () => {
  expect(cellsAlong(CORNER, { column: 3, row: 1 })).toEqual([
    { column: 1, row: 0 },
    { column: 2, row: 1 },
    { column: 3, row: 1 },
  ]);
});

test("random levels vary, have plates, and give each side two pieces with a free cell beside them", () => {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const levels = Array.from({ length: 200 }, () => randomLevel(random));
  for (const level of levels) {
    expect(level.filter((content) => content === "blocked").length).toBeGreaterThanOrEqual(5);
    for (const side of ["x", "o"]) {
      const pieces = level.flatMap((content, at) => (content === side ? [at] : []));
      expect(pieces.map((at) => level[at % 7 < 3 ? at + 1 : at - 1])).toEqual(["empty", "empty"]);
    }
  }
  expect(new Set(levels.map(fenOf)).size).toBeGreaterThan(180);
});
