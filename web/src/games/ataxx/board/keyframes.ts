import { placeOf } from "../../../kit/cells";
import { ROWS } from "../cells";

/** The way from one cell to another, in cells. An element a cell wide moves one with 100%. */
export interface Way {
  x: number;
  y: number;
}

export function wayBetween(from: string, to: string): Way {
  const start = placeOf(ROWS, from);
  const end = placeOf(ROWS, to);
  return { x: end.column - start.column, y: end.row - start.row };
}

function shift({ x, y }: Way, share: number, lift = 0): string {
  return `translate(${100 * x * share}%, ${100 * (y * share - lift)}%)`;
}

function turn({ x, y }: Way, sense = 1): string {
  return `rotate(${sense * Math.atan2(y, x)}rad)`;
}

/** A blob some share of the way along, stretched in that direction and still upright. */
function stretched(way: Way, share: number, along: number, across: number): string {
  return `${shift(way, share)} ${turn(way)} scale(${along}, ${across}) ${turn(way, -1)}`;
}

function eased(frames: readonly [offset: number, transform: string][]): Keyframe[] {
  return frames.map(([offset, transform]) => ({ offset, transform, easing: "ease-in-out" }));
}

/** The same keyframes between two shares of a longer animation, holding still before and after. */
export function during(frames: readonly Keyframe[], start: number, end: number): Keyframe[] {
  return [
    { ...frames[0], offset: 0 },
    ...frames.map((frame) => ({
      ...frame,
      offset: Math.min(end, start + (frame.offset ?? 0) * (end - start)),
    })),
    { ...frames.at(-1), offset: 1 },
  ];
}

/** A clone swells out from under its parent. */
export function budding(way: Way): Keyframe[] {
  return eased([
    [0, stretched(way, -1, 0.5, 0.5)],
    [0.5, stretched(way, -0.14, 0.95, 0.62)],
    [0.74, stretched(way, 0.06, 0.9, 1.12)],
    [1, stretched(way, 0, 1, 1)],
  ]);
}

/** Its shadow comes once it is clear of the parent. */
export const SETTLING: Keyframe[] = [
  { offset: 0.5, opacity: 0 },
  { offset: 1, opacity: 1 },
];

/** The parent leans after it, and springs back when they part. */
export function parting(way: Way): Keyframe[] {
  return eased([
    [0, stretched(way, 0, 1, 1)],
    [0.45, stretched(way, 0.1, 1.2, 0.86)],
    [0.72, stretched(way, -0.05, 0.88, 1.08)],
    [1, stretched(way, 0, 1, 1)],
  ]);
}

/** The strand between them, which starts on the parent's cell, thins and snaps. */
export function pinching(way: Way): Keyframe[] {
  const length = Math.hypot(way.x, way.y);
  const strand = (reach: number, width: number): string =>
    `${shift(way, reach / 2)} ${turn(way)} scale(${length * reach}, ${width})`;
  return eased([
    [0, strand(0.05, 1)],
    [0.5, strand(0.9, 0.85)],
    [0.76, strand(1, 0)],
    [1, strand(1, 0)],
  ]).map((frame) => ({ ...frame, opacity: 1 }));
}

/** The shares of a jump at which the blob leaves the floor and meets it again. */
export const FLIGHT = { start: 0.2, end: 0.78 };
const ARC_STEPS = 10;
const ARC_HEIGHT = 0.85;

/** Samples the flight: how far is still to go, slow in and slow out, and how high from 0 to 1. */
function arc(frame: (behind: number, height: number) => Keyframe): Keyframe[] {
  return Array.from({ length: ARC_STEPS - 1 }, (_, step) => {
    const time = (step + 1) / ARC_STEPS;
    const behind = (1 + Math.cos(Math.PI * time)) / 2;
    const offset = FLIGHT.start + time * (FLIGHT.end - FLIGHT.start);
    return { ...frame(behind, 4 * time * (1 - time)), offset };
  });
}

/** A crouch, an arc and a squash. */
export function leaping(way: Way): Keyframe[] {
  const pose = (behind: number, lift: number, wide: number, tall: number): string =>
    `${shift(way, -behind, lift)} scale(${wide}, ${tall})`;
  return [
    ...eased([
      [0, pose(1, 0, 1, 1)],
      [FLIGHT.start, pose(1, -0.1, 1.25, 0.66)],
    ]),
    ...arc((behind, height) => ({
      transform: pose(behind, ARC_HEIGHT * height, 0.62 + 0.56 * height, 1.36 - 0.2 * height),
    })),
    ...eased([
      [FLIGHT.end, pose(0, 0, 0.88, 1.16)],
      [0.87, pose(0, -0.11, 1.32, 0.64)],
      [1, pose(0, 0, 1, 1)],
    ]),
  ];
}

/** The shadow stays on the floor, and shrinks as the blob rises. */
export function shadowing(way: Way): Keyframe[] {
  const lying = (behind: number, height: number): Keyframe => ({
    transform: `${shift(way, -behind)} scale(${1 - 0.35 * height})`,
  });
  return [
    { ...lying(1, 0), offset: 0 },
    { ...lying(1, 0), offset: FLIGHT.start },
    ...arc(lying),
    { ...lying(0, 0), offset: FLIGHT.end },
    { ...lying(0, 0), offset: 1 },
  ];
}

/** A converted piece is pushed outwards and turns edge-on... */
export function turningAway(way: Way): Keyframe[] {
  return [
    { offset: 0, opacity: 1, transform: stretched(way, 0, 1, 1), easing: "ease-in" },
    { offset: 0.35, opacity: 1, transform: stretched(way, 0.13, 0.1, 1.18) },
    { offset: 0.36, opacity: 0, transform: stretched(way, 0.13, 0.1, 1.18) },
  ];
}

/** ...and comes round in its new colour. */
export function turningBack(way: Way): Keyframe[] {
  return [
    { offset: 0, opacity: 0, transform: stretched(way, 0.13, 0.1, 1.18) },
    { offset: 0.34, opacity: 0, transform: stretched(way, 0.13, 0.1, 1.18) },
    { offset: 0.35, opacity: 1, transform: stretched(way, 0.13, 0.1, 1.18), easing: "ease-out" },
    { offset: 0.7, opacity: 1, transform: stretched(way, 0.04, 1.22, 1.06), easing: "ease-in-out" },
    { offset: 1, opacity: 1, transform: stretched(way, 0, 1, 1) },
  ];
}

/** A ring that spreads and fades. */
export const SPREADING: Keyframe[] = [
  { offset: 0, opacity: 0, transform: "scale(0.2)" },
  { offset: 0.1, opacity: 1, transform: "scale(0.3)", easing: "ease-out" },
  { offset: 1, opacity: 0, transform: "scale(1)" },
];
