import { expect, test } from "vitest";
import { fall } from "./words";

test.each([
  [0, 0.62, 0.4, "Coral 62% to 40%"],
  [1, 0.999, 1, "Cyan 1% to 0%"],
  [0, 1, 1, "Coral still 100%"],
])("seat %i going from %d to %d reads %s", (seat, before, after, words) => {
  expect(fall({ seats: ["Coral", "Cyan"] }, seat, before, after)).toBe(words);
});
