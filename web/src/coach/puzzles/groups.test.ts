import { expect, test } from "vitest";
import type { Puzzle, Puzzles } from "../../api/coach";
import { firstPuzzle, nextPuzzle } from "./groups";

const puzzles = ["1a", "2a", "2b", "2c", "3a"].map((id) => ({ id, difficulty: Number(id[0]) }) as Puzzle);
const book: Puzzles = { puzzles, daily: "2b", own: [] };

test.each([
  { solved: "", next: "2c" },
  { solved: "2c", next: "2a" },
  { solved: "2a 2c", next: "3a" },
  { solved: "2a 2c 3a", next: "1a" },
  { solved: "1a 2a 2b 2c 3a", next: "2c" },
])("after 2b, with [$solved] solved, comes $next", ({ solved, next }) => {
  expect(nextPuzzle(book, puzzles[2] as Puzzle, solved.split(" ")).id).toBe(next);
});

test.each([
  { asked: "3a", solved: "3a", first: "3a" },
  { asked: "gone", solved: "", first: "2b" },
  { asked: null, solved: "1a 2b", first: "2a" },
])("asking for $asked, with [$solved] solved, opens $first", ({ asked, solved, first }) => {
  expect(firstPuzzle(book, asked, solved.split(" "))?.id).toBe(first);
});
