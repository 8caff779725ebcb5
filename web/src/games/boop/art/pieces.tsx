import type { ComponentChildren, JSX } from "preact";
import type { Piece } from "../squares";

interface Coat {
  fur: string;
  shade: string;
  shine: string;
  line: string;
  /** The muzzle, bib, socks and tip of the tail. */
  pale: string;
  stripes?: string;
  iris: string;
  collar: string;
}

/** Ginger is light and striped; Grey is dark, with a white blaze. */
const COATS: readonly [Coat, Coat] = [
  {
    fur: "#ffb45c",
    shade: "#f0933c",
    shine: "#ffd596",
    line: "#7a3c1c",
    pale: "#fff0d6",
    stripes: "#d96d1f",
    iris: "#5fae6b",
    collar: "#2f9c9a",
  },
  {
    fur: "#69708c",
    shade: "#515672",
    shine: "#9199b5",
    line: "#25233a",
    pale: "#fbfaff",
    iris: "#ffd45e",
    collar: "#f2647f",
  },
];

const PINK = "#ff9fae";
const PUPIL = "#2a1c2b";

/** Draws its children, and their reflection across a vertical line. */
export function Mirrored({
  about = 0,
  children,
}: {
  about?: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      {children}
      <g transform={`matrix(-1 0 0 1 ${2 * about} 0)`}>{children}</g>
    </>
  );
}

function OpenEyes({ iris, pupil }: { iris: string; pupil: number }): JSX.Element {
  return (
    <>
      {[-10.5, 10.5].map((x) => (
        <g key={x}>
          <circle cx={x} cy="-1" r="5.9" fill={iris} stroke-width="1.3" />
          <circle cx={x} cy="-1" r={pupil} fill={PUPIL} stroke="none" />
          <circle cx={x - 1.6} cy="-3" r="1.7" fill="#fff" stroke="none" />
        </g>
      ))}
    </>
  );
}

interface HeadProps extends Piece {
  startled?: boolean;
}

/** A head about the origin, 46 wide. A kitten sleeps until it is startled. */
export function Head({ seat, kind, startled }: HeadProps): JSX.Element {
  const coat = COATS[seat];
  const grown = kind === "cat";
  return (
    <g stroke={coat.line} stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round" fill="none">
      <Mirrored>
        <path d={grown ? "M-22-3q-4-15-1-27q11 4 17 14z" : "M-22-4q-3-11 0-19q9 1 15 7z"} fill={coat.fur} />
        <path
          d={grown ? "M-20-10q-1-8 0-14q6 3 9 9z" : "M-20-10q-1-5 0-9q5 1 8 5z"}
          fill={PINK}
          stroke="none"
        />
      </Mirrored>
      <path d="M-24 3c0-14 10-21 24-21s24 7 24 21c0 10-10 15-24 15s-24-5-24-15z" fill={coat.fur} />
      <g stroke="none">
        <path d="M-22 7c7 8 38 11 44-10 4 14-7 20-22 20-11 0-20-3-22-10z" fill={coat.shade} />
        {coat.stripes ? (
          <ellipse cy="10" rx="10.5" ry="6.5" fill={coat.pale} />
        ) : (
          <path d="M0-14c3 9 4 15 12 20 2 8-4 11-12 11s-14-3-12-11c8-5 9-11 12-20z" fill={coat.pale} />
        )}
        <Mirrored>
          <ellipse cx="16" cy="8" rx="4" ry="2.6" fill={PINK} opacity=".8" />
        </Mirrored>
        <path d="M-2.8 5h5.6l-2.8 3.4z" fill="#ec6f8a" stroke="#ec6f8a" stroke-width="1.2" />
      </g>
      <path d="M-19-7q3-6 9-7" stroke={coat.shine} />
      {coat.stripes && <path d="M0-16v7M-6-15.5l1 5M6-15.5l-1 5" stroke={coat.stripes} stroke-width="2.8" />}
      <path d="M-5 11q3 2.5 5-2q2 4.5 5 2" stroke-width="1.4" />
      <Mirrored>
        <path d="M21 6l8-2M21 10l7 2" stroke-width="1" />
        {!grown && <path d="M6.5-1q4 5 8.5 0" />}
      </Mirrored>
      {grown && <OpenEyes iris={coat.iris} pupil={4.1} />}
      <g class="startle" opacity={startled ? 1 : 0}>
        <OpenEyes iris="#fff" pupil={3} />
        <ellipse cy="12.5" rx="2.6" ry="3" fill="#a8405a" stroke-width="1.2" />
      </g>
    </g>
  );
}

function Tail({ coat, d, tip }: { coat: Coat; d: string; tip: string }): JSX.Element {
  return (
    <>
      <path d={d} stroke-width="13" />
      <path d={d} stroke={coat.fur} stroke-width="8.6" />
      {coat.stripes && (
        <path
          d={d}
          stroke={coat.stripes}
          stroke-width="8.6"
          stroke-dasharray="0 6 3 0"
          stroke-linecap="butt"
        />
      )}
      <path d={tip} stroke={coat.pale} stroke-width="8.6" />
    </>
  );
}

function Kitten(props: HeadProps): JSX.Element {
  const coat = COATS[props.seat];
  return (
    <g transform="translate(-5 -8) scale(1.1)">
      {!props.startled && (
        <ellipse cx="51" cy="78" rx="33" ry="8" fill="#4a2a5a" opacity=".22" stroke="none" />
      )}
      <path d="M25 62c0-19 14-29 30-29s27 11 27 25c0 13-10 20-28 20s-29-5-29-16z" fill={coat.fur} />
      <path d="M80 52c3 16-7 25-26 25l-8-6c18 2 32-4 34-19z" fill={coat.shade} stroke="none" />
      {coat.stripes ? (
        <path d="M63 36q2 5 0 10M72 41q0 5-4 9M79 50q-2 4-7 6" stroke={coat.stripes} stroke-width="3.4" />
      ) : (
        <path d="M60 38q10 2 15 11" stroke={coat.shine} stroke-width="3" />
      )}
      <Tail coat={coat} d="M77 64c0 11-12 14-23 12" tip="M58 76.5l-4-.5" />
      <ellipse cx="29" cy="74" rx="6.5" ry="4.5" fill={coat.pale} />
      <ellipse cx="41" cy="75.5" rx="6.5" ry="4.5" fill={coat.pale} />
      <g transform="translate(40 56) rotate(-9) scale(.92)">
        <Head {...props} />
      </g>
    </g>
  );
}

function Cat(props: HeadProps): JSX.Element {
  const coat = COATS[props.seat];
  return (
    <>
      <ellipse cx="50" cy="89" rx="33" ry="7" fill="#4a2a5a" opacity=".22" stroke="none" />
      <Tail coat={coat} d="M66 83c16 2 21-9 17-20s-3-16 3-20" tip="M83 45.5l3-2.5" />
      <path d="M36 38c-5 13-13 26-12 39 1 10 8 13 23 13s22-3 23-13c1-13-7-26-12-39z" fill={coat.fur} />
      <path d="M58 42c14 30 17 47-6 47 12-8 11-26 6-47z" fill={coat.shade} stroke="none" />
      <path d="M37 44h20c2 12-4 23-10 28-6-5-12-16-10-28z" fill={coat.pale} stroke="none" />
      <Mirrored about={47}>
        {coat.stripes && <path d="M31 57l5 2M27.5 66l6 2M26 75l6 1" stroke={coat.stripes} stroke-width="3" />}
        <path d="M36 69l1.5 15" stroke-width="1.8" />
        <path d="M34 88c0-7 13-7 13 0 0 5-13 5-13 0z" fill={coat.pale} />
        <path d="M38.5 88v3M42.5 88v3" stroke-width="1" />
      </Mirrored>
      <path d="M47 75v11" stroke-width="1.8" />
      <path d="M33 39q14 8 28 0l1 6q-15 9-30 0z" fill={coat.collar} stroke-width="1.6" />
      <circle cx="47" cy="51" r="4" fill="#ffd75e" stroke-width="1.5" />
      <g transform="translate(47 24)">
        <Head {...props} />
      </g>
    </>
  );
}

/** A kitten or a cat, to go in a drawing. It stands in a square of 100, and a cat's ears stick out. */
export function Figure({ transform, ...props }: HeadProps & { transform?: string }): JSX.Element {
  return (
    <g
      transform={transform}
      fill="none"
      stroke={COATS[props.seat].line}
      stroke-width="2.2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {props.kind === "cat" ? <Cat {...props} /> : <Kitten {...props} />}
    </g>
  );
}

/** A kitten or a cat, filling its parent. */
export function PieceArt(props: HeadProps): JSX.Element {
  return (
    <svg class="boop-figure" viewBox="0 0 100 100" aria-hidden="true">
      <Figure {...props} />
    </svg>
  );
}

export function Emblem({ seat }: Pick<Piece, "seat">): JSX.Element {
  return (
    <svg class="boop-figure" viewBox="-31 -36 62 62" aria-hidden="true">
      <Head seat={seat} kind="cat" />
    </svg>
  );
}
