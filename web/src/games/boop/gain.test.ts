import { expect, test } from "vitest";
import { reaction } from "../../kit/mood";
import { gain } from "./gain";

const raised = { kind: "graduated", seat: 0, piece: "kitten", count: 3 };
const fell = (seat: number) => ({ kind: "fell", seat, piece: "kitten" });

test.each([
  { name: "a row grows up", events: [raised], moods: ["gloating", "shocked"] },
  { name: "Ginger's kitten falls", events: [fell(0)], moods: ["worried", "pleased"] },
  { name: "one of each falls", events: [fell(0), fell(1)], moods: [undefined, undefined] },
])("each side feels it from its own place when $name", ({ events, moods }) => {
  expect(([0, 1] as const).map((seat) => reaction({ gain: gain({ events }, seat), swing: 0 }))).toEqual(
    moods,
  );
});

test("a gain stays within one either way", () => {
  const events = [raised, fell(1), fell(1)];
  expect([gain({ events }, 0), gain({ events }, 1)]).toEqual([1, -1]);
});
