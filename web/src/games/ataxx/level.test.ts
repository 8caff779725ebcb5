import { expect, test } from "vitest";
import { fenOf, levelOf } from "./level";

test.each(["x5o/7/7/7/7/7/o5x x 0 1", "-x3o-/7/3-3/2---2/3-3/7/-o3x- x 0 1", "7/7/7/7/7/7/7 x 0 1"])(
  "%s is written as it was read",
  (fen) => expect(fenOf(levelOf(fen))).toBe(fen),
);

test("cells are read from the top left", () => {
  expect(levelOf("x1-3o/o6/7/7/7/7/7 x 0 1").slice(0, 8).join()).toBe(
    "x,empty,blocked,empty,empty,empty,o,o",
  );
});

test("a damaged draft still makes a whole board", () => {
  expect(fenOf(levelOf("x?"))).toBe("x6/7/7/7/7/7/7 x 0 1");
});
