import type { JSX } from "preact";
import type { Piece } from "../squares";
import { Figure } from "./pieces";
import { PawPrint } from "./trinkets";

const CUSHIONS = ["#9fd8cf", "#f7b6c6"] as const;
const IN_FRONT = 4;

/** Where each of that many pieces sits in a basket, those at the back first. */
function heap(count: number): { x: number; y: number; scale: number }[] {
  const scale = count > 2 ? 0.58 : 0.7;
  const line = (length: number, y: number, gap: number) =>
    Array.from({ length }, (_, i) => ({ x: 75 + (i - (length - 1) / 2) * gap, y, scale }));
  const front = Math.min(count, IN_FRONT);
  return [...line(count - front, 54, 27), ...line(front, 73, count > 2 ? 30 : 44).reverse()];
}

/** A wicker basket with that many of one piece in it. */
export function Wicker({ piece, count }: { piece: Piece; count: number }): JSX.Element {
  const floor = piece.kind === "cat" ? 72 : 92;
  return (
    <svg viewBox="0 0 150 104" aria-hidden="true">
      <g stroke="#7c4d28" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
        <ellipse cx="75" cy="96" rx="60" ry="7" fill="#4a2a5a" opacity=".16" stroke="none" />
        <ellipse cx="75" cy="57" rx="68" ry="19" fill="#b9814a" />
        <ellipse cx="75" cy="61" rx="60" ry="15" fill={CUSHIONS[piece.seat]} stroke-width="1.2" />
        {count === 0 && <PawPrint transform="translate(75 57) scale(1 .7)" fill="#fff" />}
        {heap(count).map(({ x, y, scale }) => (
          <Figure
            key={`${x} ${y}`}
            {...piece}
            transform={`translate(${x} ${y}) scale(${scale}) translate(-50 -${floor})`}
          />
        ))}
        <path d="M8 60q67 22 134 0-2 26-15 33-52 12-104 0Q10 86 8 60z" fill="#e0ac6c" />
        <g fill="none" stroke="#b9814a" stroke-width="4.5" stroke-dasharray="8 10">
          <path d="M15 73q60 17 120 0M25 88q50 12 100 0" />
          <path d="M19 81q56 14 112 0" stroke-dashoffset="12" />
        </g>
        <g fill="none">
          <path d="M8 59q67 25 134 0" stroke-width="11" />
          <path d="M8 59q67 25 134 0" stroke="#f3cc92" stroke-width="7.5" />
          <path
            d="M8 59q67 25 134 0"
            stroke="#c9945a"
            stroke-width="7.5"
            stroke-dasharray="1.5 6"
            stroke-linecap="butt"
          />
        </g>
      </g>
    </svg>
  );
}
