import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { scatter } from "../../../progress/drawing";

/** Three families of colour for each chapter: the ground, its markings, and its glow. */
const COLOURS = [
  ["#3fd08a", "#1573c9", "#b9ffd9"],
  ["#ffb347", "#d9622b", "#ffe9a8"],
  ["#c9a98f", "#8a6470", "#ffe6cf"],
  ["#ff6fc0", "#b12a9c", "#ffd0f0"],
  ["#a27bff", "#5b36c9", "#e2d4ff"],
  ["#ff9a7a", "#e0457b", "#ffe0c2"],
  ["#bff6ff", "#4fb4ea", "#ffffff"],
  ["#5aa8ff", "#2b55c9", "#d3ecff"],
  ["#7df3dc", "#1d9fb0", "#e6fffa"],
  ["#5a2248", "#ff6a3d", "#ffb347"],
  ["#e03a4e", "#6e1038", "#ff9a7a"],
  ["#3d2f7a", "#d94fff", "#ff9df0"],
] as const;

const SURFACES = [
  // Continents.
  "M-40-18q16-14 28-8t-2 14 4 12-12 10-18-6zM8-34q20 0 30 18-12 8-18 0t-12-4zM6 8q14-10 26 0t-8 26q-6-10-14-12t-4-14z",
  // Bands of cloud.
  "M-40-24q20 6 40 0t40 0v7q-20-5-40 1t-40 0zM-40-4q20 7 40 1t40-1v11q-20-6-40 0t-40-2zM-40 19q20 5 40 0t40 0v6q-20-4-40 1t-40 0z",
  // Craters.
  "M-14-22a9 8 0 1 0 .1 0M14-4a11 10 0 1 0 .1 0M-17 8a6 5 0 1 0 .1 0M12-25a4 4 0 1 0 .1 0M-3 22a4 3 0 1 0 .1 0M-29-6a3 3 0 1 0 .1 0",
  // Cracks.
  "M-36-14-14-8-6-34-8-6 10 0 30-20 14 3 36 16 10 7 2 36 4 5-11-1-26 24-16-3z",
  // A storm.
  "M-38 6C-30-30 26-34 28-4 28 18-8 22-10 4-10-6 6-10 8 0 2-4-4 0-2 5 4 14 20 6 19-4 14-24-24-18-38 18zM-20 30q34 4 56-20-10 32-56 26z",
] as const;

const RADIUS = 34;
const LAST = 23;

function Singularity(): JSX.Element {
  return (
    <>
      <circle r="40" fill="#03010c" stroke="#ffe9a8" stroke-width="3" />
      <path d="M-26-8-6 2q-4 9-13 6t-7-16zM26-8 6 2q4 9 13 6t7-16z" fill="#ffd84d" />
      <path d="M-15-1v7M15-1v7" stroke="#03010c" stroke-width="3" />
    </>
  );
}

function World({ index }: { index: number }): JSX.Element {
  const id = useId();
  const [ground, marking, glow] = COLOURS[3 * Math.floor(index / 6) + (index % 3)] ?? COLOURS[0];
  const ring = (sweep: number): JSX.Element | false =>
    index % 4 === 1 && (
      <g transform={`rotate(${index % 8 === 1 ? -20 : 16})`} fill="none" stroke-linecap="round">
        <path d={`M-50 0a50 13 0 0 ${sweep} 100 0`} stroke="#12062e" stroke-width="8" />
        <path d={`M-50 0a50 13 0 0 ${sweep} 100 0`} stroke={glow} stroke-width="4.5" />
      </g>
    );
  return (
    <>
      <clipPath id={id}>
        <circle r={RADIUS} />
      </clipPath>
      <circle r={RADIUS + 10} fill={glow} opacity=".09" />
      <circle r={RADIUS + 5} fill={glow} opacity=".16" />
      {ring(1)}
      <circle r={RADIUS} fill={ground} stroke="#12062e" stroke-width="4" paint-order="stroke" />
      <g clip-path={`url(#${id})`}>
        <path
          d={SURFACES[index % SURFACES.length]}
          fill={marking}
          transform={`rotate(${50 * scatter(index, 1) - 25})`}
        />
        <g fill="none" stroke="#12062e" stroke-width="24" opacity=".26">
          <circle cx="-9" cy="-10" r="50" />
          <circle cx="-13" cy="-14" r="47" />
        </g>
      </g>
      <path
        d="M-27-11a29 29 0 0 1 15-16"
        fill="none"
        stroke="#fff"
        stroke-width="3.5"
        stroke-linecap="round"
        opacity=".8"
      />
      {ring(0)}
      {index % 4 === 3 && <circle cx="38" cy="22" r="8" fill={glow} stroke="#12062e" stroke-width="2" />}
    </>
  );
}

/** A stop on the star map. One that has been won flies Coral's flag. */
export function Planet({ index, won }: { index: number; won: boolean }): JSX.Element {
  return (
    <svg viewBox="-46 -46 92 92" aria-hidden="true">
      {index === LAST ? <Singularity /> : <World index={index} />}
      {won && (
        <g transform="rotate(24)" stroke-linejoin="round" stroke-linecap="round">
          <path
            d="M0-58q8-3 13 1t13 0l-3 8 3 8q-8 4-13 0t-13-1z"
            fill="#fa4d4d"
            stroke="#4d0626"
            stroke-width="2"
          />
          <path d="M0-28v-31" stroke="#fff" stroke-width="3" />
        </g>
      )}
    </svg>
  );
}
