import type { Ply, Seat } from "../../api/types";
import { type EventOf, ofKind } from "./squares";

const WORTH = { catRaised: 0.28, kittenFallen: -0.26, catFallen: -0.4, win: 1 };

/** What an event is worth to the owner of its pieces. */
function worth(event: EventOf<"graduated" | "fell" | "won">): number {
  if (event.kind === "graduated") return (event.count ?? 0) * WORTH.catRaised;
  if (event.kind === "fell") return event.piece === "cat" ? WORTH.catFallen : WORTH.kittenFallen;
  return WORTH.win;
}

/** What a move won a seat (up to 1) or cost it (down to -1). */
export function gain({ events }: Pick<Ply, "events">, seat: Seat): number {
  const total = ofKind(events, "graduated", "fell", "won").reduce(
    (sum, event) => sum + (event.seat === seat ? 1 : -1) * worth(event),
    0,
  );
  return Math.max(-1, Math.min(1, total));
}
