import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Mood } from "../../../kit/mood";
import { EXPRESSIONS } from "./expressions";

/** The outline that every alien is drawn in. */
export const INK = "#1a0b33";

/** A round gradient lit from the upper left. */
export function Shading({ id, colours }: { id: string; colours: readonly string[] }): JSX.Element {
  return (
    <radialGradient id={id} cx="0.38" cy="0.28" r="0.8">
      {colours.map((colour, i) => (
        <stop key={colour} offset={i / (colours.length - 1)} stop-color={colour} />
      ))}
    </radialGradient>
  );
}

/** Draws its children, which are a figure's left half, and their mirror image. */
export function Pair({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

/** A whole alien in outline, with the signs of its mood about it. */
export function Figure({ mood, children }: { mood: Mood; children: ComponentChildren }): JSX.Element {
  return (
    <g stroke={INK} stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round">
      {children}
      <Signs mood={mood} />
    </g>
  );
}

function star(x: number, y: number, r: number): string {
  return `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;
}

function Signs({ mood }: { mood: Mood }): JSX.Element | null {
  switch (mood) {
    case "thinking":
      return (
        <g fill="#fff" stroke-width="0.8">
          <circle cx="14" cy="29" r="1.8" />
          <circle cx="10" cy="22" r="2.8" />
          <circle cx="9.5" cy="11.5" r="5" />
        </g>
      );
    case "gloating":
      return <path d={star(87, 52, 7)} fill="#fff" stroke="none" />;
    case "worried":
      return <path d="M80 33q-8 11-2 14t6-4q-1-4-4-10z" fill="#a9ecff" stroke-width="0.9" />;
    case "shocked":
      return (
        <path
          d="M3 25l7 5M2 37l8 1M9 14l5 8M97 25l-7 5M98 37l-8 1M91 14l-5 8"
          stroke="#ffd84d"
          stroke-width="2"
        />
      );
    case "won":
      return (
        <path
          d={star(10, 18, 8) + star(91, 28, 7) + star(7, 62, 5) + star(93, 66, 5)}
          fill="#ffd84d"
          stroke="none"
        />
      );
    default:
      return null;
  }
}

export interface EyeStyle {
  rx: number;
  ry: number;
  lid: string;
  iris: string;
  white?: string;
  /** A pupil like a snake's. */
  slit?: boolean;
  /** Degrees of scowl that it wears in any mood. */
  scowl?: number;
  brow?: { colour: string; width: number };
}

interface EyeProps {
  mood: Mood;
  x: number;
  y: number;
  style: EyeStyle;
}

export function Eye({ mood, x, y, style }: EyeProps): JSX.Element {
  const { eyes, slant, eyeSize, brows, spirit } = EXPRESSIONS[mood];
  const { rx, ry, brow, scowl = 0 } = style;
  const side = Math.sign(50 - x);
  const frightened = slant < 0;
  const tilt = side * (frightened ? slant : slant + scowl);
  const browY = -ry - 2 - brows[side > 0 ? 0 : 1];
  const arch = 3 + spirit - scowl / 8;
  return (
    <g transform={`translate(${x} ${y})`}>
      {eyes === "open" && (
        <g transform={`scale(${eyeSize})`}>
          <OpenEye mood={mood} style={style} tilt={tilt} />
        </g>
      )}
      {eyes === "shut" && brow && (
        <path
          d={`M${-side * 5} 2q${-side * 3} 8 ${-side * 2} 17a2.6 2.6 0 0 0 ${side * 5} 0q0-9 ${side * 2}-16z`}
          fill="#a9ecff"
          stroke="#2f8fd6"
          stroke-width="0.6"
        />
      )}
      {eyes !== "open" && (
        <path
          d={`M${-rx * 0.85} ${eyes === "glad" ? 2 : 0}q${rx * 0.85} ${eyes === "glad" ? -ry * 1.3 : ry * 0.7} ${rx * 1.7} 0`}
          transform={`rotate(${tilt / 2})`}
          fill="none"
          stroke-width="2.4"
        />
      )}
      {brow && (
        <path
          d={`M${-rx * 0.85} ${browY}q${rx * 0.85} ${-arch} ${rx * 1.7} 0`}
          transform={`rotate(${tilt} 0 ${browY})`}
          fill="none"
          stroke={brow.colour}
          stroke-width={brow.width}
        />
      )}
    </g>
  );
}

function OpenEye({ mood, style, tilt }: { mood: Mood; style: EyeStyle; tilt: number }): JSX.Element {
  const clip = useId();
  const { lids, pupil, look } = EXPRESSIONS[mood];
  const { rx, ry, lid, iris, white = "#fff", slit, scowl = 0 } = style;
  const upper = ry * (2 * (lids[0] && Math.min(lids[0] + scowl / 90, 0.48)) - 1);
  const lower = ry * (1 - 2 * lids[1]);
  const r = Math.min(rx, ry) * 0.68 * pupil;
  return (
    <g class="blinks">
      <clipPath id={clip}>
        <ellipse rx={rx} ry={ry} />
      </clipPath>
      <ellipse rx={rx} ry={ry} fill={white} stroke="none" />
      <g clip-path={`url(#${clip})`} stroke="none">
        <g transform={`translate(${look[0] * rx * 0.35} ${look[1] * ry * 0.35}) scale(${r / 6})`}>
          <g class="gazes">
            <circle r="6" fill={iris} />
            <path d="M-4.5 2a5 5 0 0 0 9 0q-4.5 3-9 0" fill="#fff" opacity="0.45" />
            <ellipse rx={slit ? 1.5 : 3.6} ry={slit ? 5.4 : 3.6} fill={INK} />
            <circle cx="-2.2" cy="-2.2" r="1.7" fill="#fff" />
          </g>
        </g>
        <ellipse cy="1.4" rx={rx + 1} ry={ry + 1} fill="none" stroke={INK} stroke-width="2" opacity="0.15" />
        <g fill={lid} stroke={INK} stroke-width="1.1">
          {lids[1] > 0 && <path d={`M-16 ${lower + 4}q16-8 32 0v20h-32z`} />}
          {lids[0] > 0 && <path d={`M-16 ${upper + 1}q16-2 32 0v-20h-32z`} transform={`rotate(${tilt})`} />}
        </g>
      </g>
      <ellipse rx={rx} ry={ry} fill="none" />
    </g>
  );
}

const TEETH = {
  none: "",
  buck: "M-3.5-5h3.500v7h-3.500zM0-5h3.500v7h-3.500z",
  even: "M-13-6h26v5q-13 6-26 1zM-6-6v8M-2-6v8.300M2-6v8M6-6v7",
  fangs:
    "M-13-6h26v3l-3 5-2-4-2.5 5-2.5-4-3 4.5-3-4.5-2.5 4-2.5-4-2 4-3-5zM-9 12l2-7 2 3 2.5-3 2.5 3 2.5-3 2.5 3 2-3 2 7z",
} as const;

interface MouthProps {
  mood: Mood;
  y: number;
  wide?: number;
  tall?: number;
  teeth: keyof typeof TEETH;
  /** Its own shape for this mood, in place of the usual one. */
  shape?: string;
}

export function Mouth({ mood, y, wide = 1, tall = 1, teeth, shape }: MouthProps): JSX.Element {
  const clip = useId();
  const path = shape ?? EXPRESSIONS[mood].mouth;
  return (
    <g transform={`translate(50 ${y}) scale(${wide} ${tall})`}>
      {path.endsWith("Z") && (
        <g clip-path={`url(#${clip})`}>
          <clipPath id={clip}>
            <path d={path} />
          </clipPath>
          <path d={path} fill="#4a0a32" />
          <ellipse cx="1" cy="9" rx="6" ry="5" fill="#ff6f91" stroke="none" />
          <path d={TEETH[teeth]} fill="#fffaf0" stroke-width="0.5" />
        </g>
      )}
      <path d={path} fill="none" stroke-width="1.5" />
    </g>
  );
}
