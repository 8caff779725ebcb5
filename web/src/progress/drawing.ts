import type { Point } from "../contract/quest";

export interface Footstep {
  x: number;
  y: number;
  /** The heading, in degrees clockwise from east. */
  angle: number;
  /** The index of the point that it leads to. */
  towards: number;
}

const SAMPLES = 200;

/** A Catmull-Rom curve, which passes through its middle two points. */
function curve([a = 0, b = 0, c = 0, d = 0]: readonly number[], t: number): number {
  return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
}

/** Evenly spaced steps along a smooth way through the points. */
export function footsteps(points: readonly Point[], stride: number): Footstep[] {
  const steps: Footstep[] = [];
  let [x, y] = points[0] ?? [0, 0];
  for (let towards = 1; towards < points.length; towards++) {
    const near = [-2, -1, 0, 1].map((by) => points[Math.min(Math.max(towards + by, 0), points.length - 1)]);
    const [xs, ys] = [near.map((point) => point?.[0] ?? 0), near.map((point) => point?.[1] ?? 0)];
    for (let i = 1; i <= SAMPLES; i++) {
      const [across, down] = [curve(xs, i / SAMPLES) - x, curve(ys, i / SAMPLES) - y];
      if (Math.hypot(across, down) < stride) continue;
      [x, y] = [x + across, y + down];
      steps.push({ x, y, angle: (Math.atan2(down, across) * 180) / Math.PI, towards });
    }
  }
  return steps;
}

/** Draws something so many times. */
export function times<Drawn>(length: number, draw: (index: number) => Drawn): Drawn[] {
  return Array.from({ length }, (_, index) => draw(index));
}

/** A number from 0 up to 1 that looks random, and is always the same. */
export function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** The path of a star, cog or polygon about the origin, whose corners take the radii in turn. */
export function spokes(corners: number, ...radii: number[]): string {
  const corner = (i: number): string => {
    const [radius, angle] = [radii[i % radii.length] ?? 0, (2 * Math.PI * i) / corners];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  return `M${times(corners, corner).join(" ")}z`;
}

/** A five-pointed star, 20 wide. */
export const STAR = spokes(10, 10.5, 5.2);
