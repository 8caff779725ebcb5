import { expect, test } from "vitest";
import { patchFor } from "./setting-changes";

test.each([
  ["a list gains and loses items", ["a", "b"], ["b", "c"], { add: ["c"], remove: ["a"] }],
  [
    "an object changes in one field",
    { music: 1, keys: ["u"] },
    { music: 0, keys: ["u"] },
    { set: { music: 0 } },
  ],
  ["a plain value is replaced", "Ann", "Bo", undefined],
  ["a whole value is replaced", undefined, { name: "Moat" }, undefined],
])("%s", (_, before, after, patch) => {
  expect(patchFor({ before, after })).toEqual(patch);
});
