import { expect, test } from "vitest";
import { reaction } from "../../kit/mood";
import { gain } from "./cells";

function coralConverts(pieces) {
  const converted = Array.from({ length: pieces }, () => ({ kind: "converted", seat: 0, to: "a1" }));
  return { seat: 0, events: [{ kind: "cloned", seat: 0, from: "c3", to: "b2" }, ...converted] };
}

test.each([
  ["one conversion", coralConverts(1), undefined, undefined],
  ["two", coralConverts(2), "pleased", "worried"],
  ["four", coralConverts(4), "gloating", "shocked"],
  ["a pass", { seat: 0, events: [{ kind: "passed", seat: 0 }] }, "worried", "pleased"],
])("each side feels %s by coral in its own way", (_, ply, coral, cyan) => {
  expect([0, 1].map((seat) => reaction({ gain: gain(ply, seat), swing: 0 }))).toEqual([coral, cyan]);
});
