import type { Mood } from "../../../kit/mood";

/** How any face shows a mood. Each alien adds its own body language. */
export interface Expression {
  eyes: "open" | "glad" | "shut";
  /** How far the upper and lower lids cover the eye, from 0 to 1. */
  lids: readonly [upper: number, lower: number];
  /** Degrees by which lids and brows slope towards the nose: a scowl if positive, a plea if not. */
  slant: number;
  eyeSize: number;
  pupil: number;
  /** Where the pupils rest, from -1 to 1 across and down. */
  look: readonly [x: number, y: number];
  /** How far the left and right brows are raised. */
  brows: readonly [left: number, right: number];
  /** A path about 20 wide, centred on 0. One that ends in Z is an open mouth. */
  mouth: string;
  /** From -1, drooping, to 1, bristling. */
  spirit: number;
  /** Degrees by which the head leans. */
  lean: number;
}

const CALM: Expression = {
  eyes: "open",
  lids: [0.08, 0],
  slant: 0,
  eyeSize: 1,
  pupil: 1,
  look: [0, 0],
  brows: [0, 0],
  mouth: "M-7 0Q0 4 7 0",
  spirit: 0,
  lean: 0,
};

// biome-ignore format: a mood a line or two
export const EXPRESSIONS: Record<Mood, Expression> = {
  calm: CALM,
  thinking: { ...CALM, lids: [0.16, 0.2], pupil: 0.85, look: [-0.8, -0.6], brows: [3, -1.5],
    mouth: "M-2 2Q3 -1 8 0", spirit: 0.15, lean: 5 },
  pleased: { ...CALM, lids: [0, 0.1], pupil: 1.12, brows: [2, 2],
    mouth: "M-9 -2Q0 1 9 -2Q7 6 0 6Q-7 6 -9 -2Z", spirit: 0.45, lean: -3 },
  gloating: { ...CALM, lids: [0.42, 0.18], slant: 14, look: [-0.5, 0.2], brows: [-2, 1.5],
    mouth: "M-11 -1Q0 2 12 -5Q10 7 0 7Q-7 7 -11 -1Z", spirit: 0.7, lean: -7 },
  worried: { ...CALM, lids: [0.16, 0], slant: -20, pupil: 0.72, look: [0.4, 0.3], brows: [1, 1],
    mouth: "M-8 3Q-6 -1 -4 1T0 1T4 1T8 3", spirit: -0.55, lean: 3 },
  shocked: { ...CALM, lids: [0, 0], slant: -8, eyeSize: 1.18, pupil: 0.4, brows: [4.5, 4.5],
    mouth: "M0 -3C7 -3 8 10 0 10C-8 10 -7 -3 0 -3Z", spirit: 1 },
  won: { ...CALM, eyes: "glad", brows: [2.5, 2.5],
    mouth: "M-11 -3Q0 -1 11 -3Q10 10 0 10Q-10 10 -11 -3Z", spirit: 0.85, lean: -5 },
  lost: { ...CALM, eyes: "shut", slant: -24, brows: [-1, -1],
    mouth: "M-9 7Q-8 -2 0 -2Q8 -2 9 7Q0 4 -9 7Z", spirit: -1, lean: 6 },
};
