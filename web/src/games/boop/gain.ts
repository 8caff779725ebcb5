import type { GameEvent, Ply, Seat } from "../../api/types";

const WORTH = { catRaised: 0.28, kittenFallen: -0.26, catFallen: -0.4, win: 1 };

/** What an event is worth to the owner of its pieces. */
function worth({ kind, piece, count = 0 }: GameEvent): number {
  if (kind === "graduated") return count * WORTH.catRaised;
  if (kind === "fell") return piece === "cat" ? WORTH.catFallen : WORTH.kittenFallen;
  return kind === "won" ? WORTH.win : 0;
}

/** What a move won a seat (up to 1) or cost it (down to -1). */
export function gain({ events }: Pick<Ply, "events">, seat: Seat): number {
  const total = events.reduce((sum, event) => sum + (event.seat === seat ? 1 : -1) * worth(event), 0);
  return Math.max(-1, Math.min(1, total));
}
