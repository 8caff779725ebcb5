import { expect, it } from "vitest";
import { barOf } from "./music";

it("quickens with every kill", () => {
  const lengths = [0, 0.3, 0.6, 0.9].map((tension) => barOf(0, tension, false).seconds);
  expect(new Set(lengths).size).toBe(lengths.length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
});

it("drops the tune while the shark prowls", () => {
  expect(barOf(0, 0, true).sound.length).toBeLessThan(barOf(0, 0, false).sound.length / 2);
});
