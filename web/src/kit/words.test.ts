import { expect, test } from "vitest";
import { timeSpan } from "./words";

const HOUR = 3_600_000;

test.each([
  [72 * HOUR - 1000, "3 days"],
  [52 * HOUR, "2 days 4 h"],
  [24 * HOUR - 1000, "1 day"],
  [5.5 * HOUR, "5 h 30 min"],
  [HOUR / 4, "15 min"],
])("%i ms is %s", (ms, words) => expect(timeSpan(ms)).toBe(words));
