import type { JSX } from "preact";
import type { Seat } from "../../../api/types";
import blobs from "../art/blobs.svg";

const FACES = ["calm", "frightened", "eager"] as const;

/** A four-pointed glint about the origin, 20 wide. */
export const GLINT = "M0-10 2-2 10 0 2 2 0 10-2 2-10 0-2-2z";

interface Props {
  seat: Seat;
  face?: (typeof FACES)[number];
  /** Its middle. */
  x: number;
  y: number;
  size: number;
}

/** A piece, to go in a drawing. */
export function BlobFigure({ seat, face = "calm", x, y, size }: Props): JSX.Element {
  return (
    <svg
      x={x - size / 2}
      y={y - size / 2}
      width={size}
      height={size}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {[0, 1 + FACES.indexOf(face)].map((column) => (
        <image key={column} href={blobs} x={-100 * column} y={-100 * seat} width="500" height="200" />
      ))}
    </svg>
  );
}

/** A flying saucer about the origin, 110 wide. */
export function Saucer({ seat, transform }: { seat: Seat; transform: string }): JSX.Element {
  return (
    <g transform={transform} stroke="#12062e" stroke-width="2.5">
      <path
        d="M-20 16-36 70h72L20 16z"
        fill={seat === 0 ? "#ffd84d" : "#7df3ff"}
        opacity=".14"
        stroke="none"
      />
      <BlobFigure seat={seat} face="eager" x={0} y={-15} size={44} />
      <path d="M-28 0c-4-54 60-54 56 0z" fill="#bff6ff33" stroke="#bff6ff" stroke-width="1.5" />
      <ellipse cy="14" rx="24" ry="9" fill="#434869" />
      <path d="M-55 6q8-10 27-12 28 8 56 0 19 2 27 12-55 24-110 0z" fill="#b3bad9" />
      <path
        d="M-36 5h0M-18 9h0M0 10h0M18 9h0M36 5h0"
        stroke="#ff5fd2"
        stroke-width="6"
        stroke-linecap="round"
      />
    </g>
  );
}
