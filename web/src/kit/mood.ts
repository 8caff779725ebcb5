export const MOODS = [
  "calm",
  "thinking",
  "pleased",
  "gloating",
  "worried",
  "shocked",
  "won",
  "lost",
] as const;

export type Mood = (typeof MOODS)[number];

/** How a move went for a character. */
export interface Fortune {
  /** What the move's events won it (up to 1) or cost it (down to -1). */
  gain: number;
  /** The change in its own estimate of its chances. */
  swing: number;
}

const STRONG = 0.6;
const NOTICEABLE = 0.25;
/** A swing in chances of this much weighs as heavily as the greatest gain. */
const FULL_SWING = 0.35;
const BLEAK_CHANCES = 0.25;
const ROSY_CHANCES = 0.8;

/** The character's passing reaction to a move, if it has one. */
export function reaction({ gain, swing }: Fortune): Mood | undefined {
  const feeling = gain + swing / FULL_SWING;
  if (feeling >= STRONG) return "gloating";
  if (feeling >= NOTICEABLE) return "pleased";
  if (feeling <= -STRONG) return "shocked";
  if (feeling <= -NOTICEABLE) return "worried";
  return undefined;
}

/** The face that it settles back to, given its chances. */
export function restingMood(chances: number): Mood {
  if (chances <= BLEAK_CHANCES) return "worried";
  return chances >= ROSY_CHANCES ? "pleased" : "calm";
}
