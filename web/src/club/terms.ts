import type { Challenge, Control, MemberRating } from "../api/lobby";
import type { Person } from "../api/members";
import { isSeat, otherSeat } from "../api/types";
import { count } from "../kit/words";
import { gameInfo } from "../shell/catalog";

export function profilePath(person: Person | undefined): string | undefined {
  return person && `/club/members/${person.id}`;
}

/** "5 min + 3 s", or "3 days a move". */
export function clockInWords(clock: Control | undefined): string {
  if (!clock) return "no clock";
  const { days, seconds = 0, increment } = clock;
  if (days) return `${count(days, "day")} a move`;
  const time = seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
  return increment ? `${time} + ${increment} s` : time;
}

/** "1162", or "1162?" while it is provisional. */
export function ratingInWords({ rating, provisional }: MemberRating): string {
  return `${rating}${provisional ? "?" : ""}`;
}

/** "Rated Ataxx, 5 min + 3 s". */
export function headlineOf({ rated, game, clock }: Challenge): string {
  return `${rated ? "Rated" : "Casual"} ${gameInfo(game).title}, ${clockInWords(clock)}`;
}

/** The board and the side, as the challenger or as the one who would accept sees them. */
export function smallPrintOf(challenge: Challenge, own: boolean): string {
  const { game, layout, position, variant, seat = null } = challenge;
  const side = isSeat(seat) && `you play ${gameInfo(game).seats[own ? seat : otherSeat(seat)]}`;
  return [position ? "From a set position" : layout, variant, side || "sides at random"]
    .filter(Boolean)
    .join(" · ");
}
