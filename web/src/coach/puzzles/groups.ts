import type { Puzzle, Puzzles } from "../../api/coach";

/** By difficulty, from 1. */
export const GRADES = ["Easy", "Fair", "Tricky", "Hard", "Fiendish"];
export const OWN = "Your blunders";

/** Whether a puzzle is about something hidden, and so comes with no position and no solution. */
export function isDeduction(puzzle: Puzzle): boolean {
  return puzzle.solution.length === 0;
}

/** The name of the group that a puzzle is in. */
export function groupOf(puzzle: Puzzle): string {
  return puzzle.slip ? OWN : (GRADES[puzzle.difficulty - 1] ?? "");
}

export function puzzlesIn(book: Puzzles, group: string): Puzzle[] {
  return [...book.puzzles, ...book.own].filter((puzzle) => groupOf(puzzle) === group);
}

/** The next unsolved puzzle after one, going round its group and then up through the harder ones. */
export function nextPuzzle(book: Puzzles, current: Puzzle, solved: readonly string[]): Puzzle {
  const group = puzzlesIn(book, groupOf(current));
  const at = group.indexOf(current);
  const harder = book.puzzles.filter(({ difficulty }) => !current.slip && difficulty > current.difficulty);
  const others = [...group.slice(at + 1), ...group.slice(0, at), ...harder, ...book.puzzles].filter(
    (puzzle) => puzzle !== current,
  );
  return others.find(({ id }) => !solved.includes(id)) ?? others[0] ?? current;
}

/** The puzzle to open with: the one asked for, or the day's, or once that is solved the easiest that is not. */
export function firstPuzzle(
  book: Puzzles,
  asked: string | null,
  solved: readonly string[],
): Puzzle | undefined {
  const all = [...book.puzzles, ...book.own];
  const unsolved = all.filter(({ id }) => !solved.includes(id));
  return (
    all.find(({ id }) => id === asked) ??
    unsolved.find(({ id }) => id === book.daily) ??
    unsolved[0] ??
    all[0]
  );
}
