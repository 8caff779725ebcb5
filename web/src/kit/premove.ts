import type { Seat } from "../api/types";

/** What a player means to do when their turn comes. Only the server's list says whether they may. */
export interface Intent {
  from?: string;
  to: string;
  /** The kind of piece to place. */
  piece?: string;
}

/** The means to choose a move while the other side thinks. */
export interface Premove {
  seat: Seat;
  intent: Intent | undefined;
  /** With nothing, it cancels. */
  intend(intent: Intent | undefined): void;
}

/** "a7 to b5", or "kitten on c3". */
export function intentInWords({ from, to, piece }: Intent): string {
  return from ? `${from} to ${to}` : `${piece} on ${to}`;
}
