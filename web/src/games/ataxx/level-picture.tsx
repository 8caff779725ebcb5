import type { JSX } from "preact";
import { type Content, SIZE } from "./cells";
import { levelOf } from "./level";

const SQUARE = "m1 1h8v8h-8z";
const DOME = "m.8 6a4.2 5 0 0 1 8.4 0q0 3.2-4.2 3.2t-4.2-3.2z";

/** A level in miniature. */
export function LevelPicture({ fen }: { fen: string }): JSX.Element {
  const level = levelOf(fen);
  const each = (wanted: Content, shape: string): string =>
    level
      .map((content, at) =>
        content === wanted ? `M${10 * (at % SIZE)} ${10 * Math.floor(at / SIZE)}${shape}` : "",
      )
      .join("");
  return (
    <svg class="level-picture" viewBox="-2 -2 74 74" aria-hidden="true">
      <rect x="-2" y="-2" width="74" height="74" rx="5" fill="#0d0a30" />
      <path d={each("empty", SQUARE)} fill="#251d66" />
      <path d={each("blocked", SQUARE)} fill="#7981a6" stroke="#b3bad9" stroke-width="0.7" />
      <path d={each("x", DOME)} fill="#fa4d4d" />
      <path d={each("o", DOME)} fill="#7df3ff" />
      <g stroke-linecap="round">
        <path d={each("x", "m3.5 5h0m3 0h0")} stroke="#fff" stroke-width="2" />
        <path d={each("o", "m5 5h0")} stroke="#07305c" stroke-width="3.4" />
        <path d={each("x", "m3.7 5.2h0m2.6 0h0")} stroke="#2b0418" stroke-width="1.1" />
        <path d={each("o", "m4.5 4.5h0")} stroke="#fff" stroke-width="1.1" />
      </g>
    </svg>
  );
}
