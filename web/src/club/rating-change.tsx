import type { JSX } from "preact";
import type { ClubSide } from "../api/lobby";
import "./rating-change.css";

/** "1162 +162". */
export function RatingChange({ side: { before = 0, after = 0 } }: { side: ClubSide }): JSX.Element {
  const change = after - before;
  return (
    <span class="rating-change">
      <b>{after}</b> <span data-up={change >= 0}>{change < 0 ? `−${-change}` : `+${change}`}</span>
    </span>
  );
}
