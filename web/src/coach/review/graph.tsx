import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Review } from "../../api/coach";
import type { CatalogGame } from "../../api/types";
import { standing } from "../words";
import { isSlip } from "./verdicts";

/** A click this near to a slip's dot means that slip. */
const REACH_PX = 9;

interface Props {
  info: CatalogGame;
  review: Review;
  at: number;
  go(number: number): void;
}

/** Winning chances move by move. A slider lies over the picture, for pointers, keys and screen readers. */
export function Graph({ info, review, at, go }: Props): JSX.Element {
  const pointing = useRef(false);
  const last = review.moves.length;
  const chances = [review.chances ?? 0.5, ...review.moves.map((move) => move.chances)];
  const curve = chances.map((chance, ply) => `${ply},${(1 - chance).toFixed(3)}`).join(" ");
  const slips = review.moves.filter(isSlip);
  const across = (ply: number): string => `${(100 * ply) / last}%`;
  const now = standing(info, chances[at] ?? 0.5);

  const slide = ({ valueAsNumber: ply, clientWidth }: HTMLInputElement): void => {
    const distance = (other: { ply: number }): number => (Math.abs(other.ply - ply) * clientWidth) / last;
    const [nearest] = slips.toSorted((a, b) => distance(a) - distance(b));
    go(pointing.current && nearest && distance(nearest) <= REACH_PX ? nearest.ply : ply);
    // Only the press is drawn to a dot, so that a drag can reach every move.
    pointing.current = false;
  };
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,0 ${curve} ${last},0`} fill="var(--seat-1)" opacity="0.3" />
        <polygon points={`0,1 ${curve} ${last},1`} fill="var(--seat-0)" opacity="0.75" />
        <path class="graph-even" d={`M0 0.5H${last}`} />
        <polyline points={curve} />
      </svg>
      <span class="graph-cursor" style={{ left: across(at) }} />
      {slips.map(({ ply, verdict, chances: chance }) => (
        <i key={ply} data-verdict={verdict} style={{ left: across(ply), bottom: `${100 * chance}%` }} />
      ))}
      <b aria-hidden="true" data-aside={at < last / 2}>
        {now}
      </b>
      <input
        type="range"
        aria-label="Winning chances"
        aria-valuetext={`${at === 0 ? "The start" : `Move ${at}`}: ${now}`}
        min={0}
        max={last}
        value={at}
        onPointerDown={() => {
          pointing.current = true;
        }}
        onKeyDown={() => {
          pointing.current = false;
        }}
        onInput={(event) => slide(event.currentTarget)}
      />
    </div>
  );
}
