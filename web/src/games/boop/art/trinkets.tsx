import type { JSX } from "preact";

/** Small shapes about the origin, each some 20 wide. */
export const SPARKLE = "M0-10q2 8 10 10q-8 2-10 10q-2-8-10-10q8-2 10-10z";
export const HEART = "M0 9c-16-10-8-22 0-13 8-9 16 3 0 13z";

export function PawPrint({ transform, fill }: { transform: string; fill: string }): JSX.Element {
  return (
    <g transform={transform} fill={fill} stroke="none">
      <path d="M0-1c4 0 8 6 6 9s-4 1-6 1-4 2-6-1 2-9 6-9z" />
      <path
        d="M-8-2v1M-3.2-7.5v1.5M3.2-7.5v1.5M8-2v1"
        stroke={fill}
        stroke-width="4.6"
        stroke-linecap="round"
      />
    </g>
  );
}
