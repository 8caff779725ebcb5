import { expect, test } from "vitest";
import { analysisPath, sequenceIn, sequencePasted } from "./analysis-link";

test("a link is readable, and gives its sequence back", () => {
  const sequence = { position: "6/6/6/xx1xx1/6/6 x 0 0", moves: ["K@c3:a3b3c3", "K@f6"] };
  const path = analysisPath("boop", sequence);
  expect(path).toBe("/boop/analysis?position=6/6/6/xx1xx1/6/6+x+0+0&moves=K@c3:a3b3c3+K@f6");
  expect(sequenceIn(new URL(path, "http://localhost"), "opening")).toEqual(sequence);
});

test("a link typed by hand may leave out the position, and use commas", () => {
  const typed = new URL("http://localhost/ataxx/analysis?moves=b6,%20f6");
  expect(sequenceIn(typed, "opening")).toEqual({ position: "opening", moves: ["b6", "f6"] });
});

test.each([
  ["  6/6 x ", []],
  ['[FEN "6/6 x"]', []],
  ["http://parlor.test/boop/analysis?position=6/6+x&moves=K@c3+K@d4", ["K@c3", "K@d4"]],
])("a position is found in the paste %s", (text, moves) => {
  expect(sequencePasted(text)).toEqual({ position: "6/6 x", moves });
});
