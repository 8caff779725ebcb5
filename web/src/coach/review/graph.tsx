import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Judgement, Review } from "../../api/coach";
import type { CatalogGame } from "../../api/types";
import { fall, standing } from "../words";
import { isSlip } from "./verdicts";

/** A click this near to a slip's dot means that slip. */
const REACH_PX = 9;
/** More would hide the curve. */
const MOST_DOTS = 12;

interface Props {
  info: CatalogGame;
  review: Review;
  /** The slips to mark, the costliest first. */
  slips: readonly Judgement[];
  at: number;
  go(number: number): void;
}

/** Winning chances move by move. A slider lies over the picture, for pointers, keys and screen readers. */
export function Graph({ info, review, slips, at, go }: Props): JSX.Element {
  const pointing = useRef(false);
  const last = review.moves.length;
  const chances = [review.chances ?? 0.5, ...review.moves.map((move) => move.chances)];
  const curve = chances.map((chance, ply) => `${ply},${(1 - chance).toFixed(3)}`).join(" ");
  const dots = slips.slice(0, MOST_DOTS);
  const across = (ply: number): string => `${(100 * ply) / last}%`;
  const move = review.moves[at - 1];
  const [before = 0.5, after = 0.5] = [chances[at - 1], chances[at]];
  // The board waits before a slip, so the words give both sides of it.
  const now = move && isSlip(move) ? fall(info, move.seat, before, after) : standing(info, after);
  // The words take the corner that is clear of the cursor, and furthest from the curve.
  const aside = at < last / 2;
  const beneath = aside ? chances.slice(-Math.ceil(last / 3)) : chances.slice(0, Math.ceil(last / 3));
  const low = Math.max(...beneath) + Math.min(...beneath) > 1;

  const slide = ({ valueAsNumber: ply, clientWidth }: HTMLInputElement): void => {
    const distance = (other: { ply: number }): number => (Math.abs(other.ply - ply) * clientWidth) / last;
    const [nearest] = dots.toSorted((a, b) => distance(a) - distance(b));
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
      {dots.map(({ ply, verdict, chances: chance }) => (
        <i key={ply} data-verdict={verdict} style={{ left: across(ply), bottom: `${100 * chance}%` }} />
      ))}
      <b aria-hidden="true" data-aside={aside} data-low={low}>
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
