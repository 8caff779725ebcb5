import { expect, test } from "vitest";
import { chooseDensity, scaleFor } from "./density";

test.each([
  ["a phone", 360, 640, 1, 1],
  ["a narrow phone shrinks whole", 320, 568, 1, 320 / 360],
  ["a laptop", 1280, 800, 1, 1],
  ["a large screen scales up whole", 3840, 2160, 1, 2.7],
  ["a coarse display", 1280, 800, 0.5, 0.5],
  ["a dense display", 1280, 800, 2, 2],
  ["no further than fits", 360, 640, 2.5, 1],
])("scale: %s", (_, width, height, density, scale) => {
  expect(scaleFor(width, height, density)).toBeCloseTo(scale);
});

test.each([
  ["", undefined, 1],
  ["", 2, 2],
  ["?density=0.5", 2, 0.5],
  ["?density=huge", undefined, 1],
  ["?density=-3", undefined, 1],
  ["?density=99", undefined, 8],
])("density of %j when the server says %s", (search, served, density) => {
  expect(chooseDensity(search, served)).toBe(density);
});
