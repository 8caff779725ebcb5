import type { Outcome, Seat, SeatView } from "../api/types";

/** The one seat that is "you", unless the viewer has both or neither. */
export function onlySeat(mine: readonly number[]): Seat | undefined {
  return mine.length === 1 ? (mine[0] as Seat) : undefined;
}

/** What to call the person in a seat, whose side has a name of its own. */
export function personName(view: SeatView, seat: Seat, mine: readonly number[], side: string): string {
  const me = onlySeat(mine);
  if (me === seat) return "You";
  if (view.team) return `The ${side.toLowerCase()}`;
  return view.name || (me === undefined ? side : "Your friend");
}

export type Result = "win" | "loss" | "draw";

/** How a game went for the viewer. With both seats or neither, any decided game is a win. */
export function resultFor(outcome: Outcome, mine: readonly number[]): Result {
  if (outcome.winner === null) return "draw";
  const me = onlySeat(mine);
  return me === undefined || me === outcome.winner ? "win" : "loss";
}

/** Whether a game is between two members. */
export function inClub({ origin }: { origin?: string }): boolean {
  return /^(club|rated)\b/.test(origin ?? "");
}

/** The id of the tournament that a game is part of, if any. */
export function tournamentOf({ origin }: { origin?: string }): string | undefined {
  return origin?.match(/^(?:club|rated):(.+)/)?.[1];
}
