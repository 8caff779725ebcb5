import type { JSX } from "preact";
import type { Seat, View } from "../../api/types";
import { Figure, Head } from "./art/pieces";
import type { Board } from "./types.gen";

const PATCHES = ["#dccbf5", "#c3dcfa", "#bfe9d6", "#fdc6d3", "#fff2c4"];
const SIDE = 60;

export default function Miniature({ view }: { view: View<Board> }): JSX.Element {
  const squares = view.board.spaces.flatMap((rank, row) =>
    rank.map((space, column) => ({
      ...space,
      x: column * SIDE,
      y: row * SIDE,
      fill: PATCHES[Math.min(row, 5 - row) + Math.min(column, 5 - column)],
    })),
  );
  return (
    <svg viewBox="-14 -14 388 388" aria-hidden="true">
      <rect x="-14" y="-14" width="388" height="388" rx="24" fill="#6f5ab0" />
      {squares.map(({ x, y, fill }) => (
        <rect key={`${x} ${y}`} x={x + 1} y={y + 1} width={SIDE - 2} height={SIDE - 2} rx="7" fill={fill} />
      ))}
      {squares.map(({ x, y, owner, kind }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          {kind === "kitten" && (
            <Figure seat={owner as Seat} kind={kind} transform="translate(-3 -2) scale(.62)" />
          )}
          {kind === "cat" && (
            <g transform="translate(30 35) scale(1.15)">
              <Head seat={owner as Seat} kind={kind} />
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}
