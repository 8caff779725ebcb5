import type { Mood } from "../../../kit/mood";

/** How any character holds its face in a mood. Angles are in degrees, for the left side. */
export interface Expression {
  eyes: "open" | "upward" | "pleading" | "wide" | "smiling" | "starry" | "weeping";
  /** How far the lids are down, from 0 to 1, if not as the character usually has them. */
  lids?: number;
  /** Brows and lids slope down to the nose by this much: above 0 is sly, below is sad. */
  slope: number;
  /** How far each brow is raised. */
  brows: readonly [number, number];
  /** How far the ears droop. */
  ears: number;
  /** The tilt of the whole head. */
  tilt: number;
  /** Where paws are held up, if anywhere. */
  paws: readonly (readonly [x: number, y: number, turn: number])[];
}

// biome-ignore format: a mood a line
export const EXPRESSIONS: Readonly<Record<Mood, Expression>> = {
  calm: { eyes: "open", slope: 0, brows: [0, 0], ears: 0, tilt: 0, paws: [] },
  thinking: { eyes: "upward", lids: 0.12, slope: 4, brows: [-1.5, 3], ears: 5, tilt: -6, paws: [[61, 78, -25]] },
  pleased: { eyes: "smiling", slope: -4, brows: [1.5, 1.5], ears: -4, tilt: 6, paws: [] },
  gloating: { eyes: "open", lids: 0.46, slope: 16, brows: [-1, 1.5], ears: 10, tilt: -4, paws: [[44, 85, 25], [56, 85, -25]] },
  worried: { eyes: "pleading", lids: 0.14, slope: -22, brows: [1, 1], ears: 24, tilt: 3, paws: [] },
  shocked: { eyes: "wide", lids: 0, slope: -10, brows: [4, 4], ears: -9, tilt: 0, paws: [[24, 70, 15], [76, 70, -15]] },
  won: { eyes: "starry", slope: -6, brows: [3, 3], ears: -6, tilt: -5, paws: [[12, 58, -25], [88, 54, 25]] },
  lost: { eyes: "weeping", slope: -24, brows: [-1, -1], ears: 42, tilt: 7, paws: [] },
};
