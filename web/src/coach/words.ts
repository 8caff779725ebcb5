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

/** The first seat's chances, as they stand for a seat. */
export function chancesFor(seat: number, chances: number): string {
  return percent(seat === 0 ? chances : 1 - chances);
}

/** What a move did to its side's chances: "Cyan 62% to 40%". */
export function fall(info: CatalogGame, seat: number, before: number, after: number): string {
  const [from, to] = [chancesFor(seat, before), chancesFor(seat, after)];
  // Missing a win in a game that stays won costs nothing that a figure can show.
  return `${info.seats[seat]} ${from === to ? `still ${to}` : `${from} to ${to}`}`;
}
