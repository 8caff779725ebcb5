import type { JSX } from "preact";
import "./art.css";

/** A trophy, in the metal that CSS gives it. */
export function Cup({ place = 1 }: { place?: number }): JSX.Element {
  return (
    <svg class="cup" data-medal={place} viewBox="0 0 96 104" aria-hidden="true">
      <path class="cup-handles" d="M25 19H11c-3 18 6 27 20 30M71 19h14c3 18-6 27-20 30" />
      <path class="cup-shade" d="M42 56h12l1 16 9 8H32l9-8z" />
      <path class="cup-metal" d="M23 10h50c1 32-8 50-25 52-17-2-26-20-25-52z" />
      <path class="cup-shade" d="M62 10h11c1 32-8 50-25 52 10-7 15-26 14-52z" />
      <rect class="cup-light" x="19" y="5" width="58" height="8" rx="4" />
      <path class="cup-light" d="M29 18h5c0 12 1 21 5 30-7-6-10-17-10-30z" />
      <path class="cup-light" d="m49 23 3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.8-6.8 3.8 1.4-7.7L38 31l7.7-1z" />
      <rect class="cup-metal" x="38" y="63" width="20" height="5" rx="2.5" />
      <path d="M28 80h40l3 17H25z" fill="#7a4526" />
      <path d="M61 80h7l3 17h-8z" fill="#5f341c" />
      <rect x="20" y="96" width="56" height="7" rx="2.5" fill="#94582c" />
      <rect class="cup-metal" x="37" y="85" width="22" height="7" rx="1.5" />
    </svg>
  );
}

const FLAG_COLOURS = ["#ff8a70", "#ffc15e", "#6fdcf0", "#fbeed3", "#8fe0a4", "#b78be0"];
const SWAGS = 16;
const SAG = 44;

/** A string of flags, which shows as many as its box has room for. */
export function Bunting(): JSX.Element {
  const flags = FLAG_COLOURS.map((colour, i) => {
    const along = (i + 0.5) / FLAG_COLOURS.length;
    const place = `translate(${240 * along} ${2 + SAG * along * (1 - along)}) rotate(${10 - 20 * along})`;
    return <path key={colour} d="M-13 0h26L0 24z" fill={colour} transform={place} />;
  });
  return (
    <svg
      class="bunting"
      viewBox={`0 0 ${240 * SWAGS} 40`}
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      {[...Array(SWAGS).keys()].map((swag) => (
        <g key={swag} transform={`translate(${240 * swag})`}>
          {flags}
          <path d={`M0 2q120 ${SAG / 2} 240 0`} fill="none" stroke="#d9bfa8" stroke-width="1.5" />
        </g>
      ))}
    </svg>
  );
}
