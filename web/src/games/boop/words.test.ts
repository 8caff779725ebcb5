import { expect, test } from "vitest";
import { NO_OUTLOOK } from "./outlook";
import { bedNote, forecastWords, rowNotice } from "./words";

test("a waiting row of cats is told of before one of kittens", () => {
  const kittens = { seat: 0, cells: ["a1", "a2", "a3"], all_cats: false };
  const cats = { seat: 1, cells: ["f1", "f2", "f3"], all_cats: true };
  expect(rowNotice([])).toBeUndefined();
  expect(rowNotice([kittens])).toMatch(/^Ginger’s row counts on Ginger’s turn/);
  expect(rowNotice([kittens, cats])).toMatch(/^Grey’s three cats win on Grey’s turn/);
});

test("a move that would hand over three cats is cautioned against before it is praised", () => {
  const leaves = [{ seat: 1, cells: ["f1", "f2", "f3"], all_cats: true }];
  expect(bedNote([], { ...NO_OUTLOOK, leaves, headline: "Three in a row" })).toEqual({
    text: "This leaves Grey three cats in a row, to win on Grey’s turn.",
    look: "caution",
  });
});

test("a forecast names each neighbour's fate", () => {
  const events = [
    { kind: "placed", seat: 0, piece: "kitten", to: "b2" },
    { kind: "fell", seat: 0, piece: "kitten", from: "a1" },
    { kind: "booped", seat: 1, piece: "kitten", from: "c2", to: "d2" },
    { kind: "stood", seat: 1, piece: "cat", from: "b3" },
  ];
  expect(forecastWords(events)).toBe(
    "Ginger kitten on a1 falls off. Grey kitten on c2 goes to d2. Grey cat on b3 will not budge.",
  );
});
