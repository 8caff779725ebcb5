import { expect, it } from "vitest";
import type { Board, Leg } from "../types.gen";
import { recap } from "./recap";

const board = {
  powers: [{ id: "lurk", name: "Lurk" }],
  issues: [{ report: { kills: [{ count: 1 }, { count: 2 }] } }, { report: { kills: [] } }],
} as Board;

function odds(cells: Record<string, number>) {
  return Object.entries(cells).map(([cell, odds]) => ({ cell, odds, chance: 0.5 }));
}

it.each([
  [
    { round: 1, path: [], power: "lurk", believed: odds({ a1: 1 }) },
    "The shark used Lurk, stayed at a1 and ate 3 swimmers. The crew knew exactly where it was.",
  ],
  [
    { round: 2, path: ["b1", "c1"], believed: odds({ a1: 0.3, c1: 0.7 }) },
    "The shark went from a1 to c1 and ate nobody. The crew rightly thought that likeliest, at 70%.",
  ],
  [
    { round: 2, path: ["b1", "c1"], believed: odds({ a1: 0.452, b2: 0.1, c1: 0.448 }) },
    "The shark went from a1 to c1 and ate nobody. The crew rightly thought that likeliest, at 45%.",
  ],
  [
    { round: 2, path: ["b1", "c1"], believed: odds({ a1: 0.6, b2: 0.399, c1: 0.001 }) },
    "The shark went from a1 to c1 and ate nobody. The crew put its cell at under 1%, and favoured a1 at 60%.",
  ],
])("a round is told beside what the crew believed (%#)", (leg, want) => {
  expect(recap(board, { from: "a1", ...leg } as Leg)).toBe(want);
});
