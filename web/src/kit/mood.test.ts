import { expect, test } from "vitest";
import { reaction } from "./mood";

test.each([
  ["a quiet move", 0.1, 0, undefined],
  ["a small haul", 0.3, 0, "pleased"],
  ["a great haul", 0.8, 0, "gloating"],
  ["a small loss", -0.3, 0, "worried"],
  ["a sudden fall in its chances", 0, -0.3, "shocked"],
  ["a haul that it knows was a trap", 0.3, -0.25, "worried"],
])("the reaction to %s", (_, gain, swing, mood) => {
  expect(reaction({ gain, swing })).toBe(mood);
});
