import { suggestOpponent } from "../api/coach";
import type { NewGame, Setup } from "../api/types";
import { startGame } from "./seating";

/** How a game began. */
interface Origin {
  game: string;
  setup: Setup;
}

/** A game that begins the same way, between the owner and an opponent in the given seat. */
export function gameAgainst({ game, setup }: Origin, opponent: string, seat: number): NewGame {
  const seats: NewGame["seats"] = seat === 0 ? [opponent, "human"] : ["human", opponent];
  return { game, seats, layout: setup.layout, position: setup.position, crew: setup.variant };
}

/** Starts a game with some moves made, the owner in `seat`, against the given opponent or else the right one. */
export async function playOn(
  origin: Origin,
  moves: string[],
  seat: number,
  opponent?: string,
): Promise<void> {
  const player = opponent ?? (await suggestOpponent(origin.game)).opponent;
  await startGame({ ...gameAgainst(origin, player, 1 - seat), moves });
}
