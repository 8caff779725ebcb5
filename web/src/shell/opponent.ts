import { createFairMatch, fetchProgress, type Progress, type Rating } from "../api/progress";
import type { NewGame, Setup } from "../api/types";
import { sitDown, startGame } from "./seating";

/** How a game began. */
interface Origin {
  game: string;
  setup: Setup;
}

/** A game that begins the same way, between the owner and an opponent in the given seat. */
function gameAgainst({ game, setup }: Origin, opponent: string, seat: number): NewGame {
  const seats: NewGame["seats"] = seat === 0 ? [opponent, "human"] : ["human", opponent];
  return { game, seats, layout: setup.layout, position: setup.position, variant: setup.variant };
}

/** The owner's rating in a seat. A game whose sides are alike has one for both. */
export function ratingAt(progress: Progress, game: string, seat: number): Rating | undefined {
  const ratings = Object.values(progress.ratings).filter((rating) => rating.game === game);
  return ratings.find((rating) => rating.seat === seat) ?? ratings[0];
}

/** Starts a game against the owner's own strength, on the usual board. */
export async function playFairMatch(game: string, seat: number): Promise<void> {
  sitDown(await createFairMatch(game, seat), "here");
}

/** Starts a game with some moves made, the owner in `seat`, against the given opponent or else the right one. */
export async function playOn(
  origin: Origin,
  moves: string[],
  seat: number,
  opponent?: string,
): Promise<void> {
  const player = opponent ?? ratingAt(await fetchProgress(), origin.game, seat)?.fair.name;
  if (!player) throw new Error("this game has no rated opponents");
  await startGame({ ...gameAgainst(origin, player, 1 - seat), moves });
}
