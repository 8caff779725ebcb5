import type { Signal } from "@preact/signals";
import { preference } from "../kit/preferences";

/** Whether the player has had the offer of a game's lessons. */
export function offeredLessons(game: string): Signal<boolean> {
  return preference(`welcomed.${game}`, false);
}

/** The titles of the lessons that the player has done. */
export function learntLessons(game: string): Signal<string[]> {
  return preference<string[]>(`lessons.${game}`, []);
}

/** The ids of the puzzles that the player has solved unaided. */
export function solvedPuzzles(game: string): Signal<string[]> {
  return preference<string[]>(`puzzles.${game}`, []);
}
