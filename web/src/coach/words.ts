import type { CatalogGame } from "../api/types";

/** A share from 0 to 1, as "62%". Only a certainty is 0% or 100%. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

/** A move in its notation, except that a pass is called one. */
export function spelt(info: CatalogGame, move: string): string {
  return move === info.pass ? "pass" : move;
}

/** The first seat's chances, told from the side that is ahead: "Cyan 62%". */
export function standing(info: CatalogGame, chances: number): string {
  return `${info.seats[chances >= 0.5 ? 0 : 1]} ${percent(Math.max(chances, 1 - chances))}`;
}
