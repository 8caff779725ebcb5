import type { Puzzle, Puzzles } from "../../api/coach";

/** By difficulty, from 1. */
export const GRADES = ["Easy", "Fair", "Tricky", "Hard", "Fiendish"];
export const OWN = "Your blunders";

/** The name of the shelf that a puzzle is on. */
export function shelfOf(puzzle: Puzzle): string {
  return puzzle.slip ? OWN : (GRADES[puzzle.difficulty - 1] ?? "");
}

export function puzzlesOn(book: Puzzles, shelf: string): Puzzle[] {
  return [...book.puzzles, ...book.own].filter((puzzle) => shelfOf(puzzle) === shelf);
}

/** The next unsolved puzzle after one, going round its shelf and then up through the harder ones. */
export function nextPuzzle(book: Puzzles, current: Puzzle, solved: readonly string[]): Puzzle {
  const shelf = puzzlesOn(book, shelfOf(current));
  const at = shelf.indexOf(current);
  const harder = book.puzzles.filter(({ difficulty }) => !current.slip && difficulty > current.difficulty);
  const others = [...shelf.slice(at + 1), ...shelf.slice(0, at), ...harder, ...book.puzzles].filter(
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
