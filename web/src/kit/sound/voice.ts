import type { Mood } from "../mood";
import { above, type Note, type Sound } from "./synth";

/** A wordless voice: a buzz shaped into vowels. */
export interface Voice {
  /** The speaking pitch, in hertz. */
  pitch: number;
  wave: "sawtooth" | "square" | "triangle";
  /** Scales the vowels' resonances: above 1 is a small throat, below 1 a large one. */
  throat: number;
  /** Above 1 talks faster. */
  tempo: number;
  vibrato?: Note["vibrato"];
}

/** The first two resonances of each vowel, in hertz. */
const VOWELS = { a: [800, 1250], e: [500, 1900], i: [320, 2400], o: [480, 850], u: [330, 750] } as const;

/** Vowels to glide through, semitones to glide through, and seconds. */
type Syllable = readonly [vowels: readonly (keyof typeof VOWELS)[], tune: readonly number[], seconds: number];

// biome-ignore format: a phrase a line
const PHRASES: Record<Mood, readonly Syllable[]> = {
  calm: [[["o", "a"], [0, 2], 0.16], [["i"], [4, 3], 0.18]],
  thinking: [[["u", "u"], [-2, -3, 0], 0.5]],
  pleased: [[["a"], [0, 1], 0.13], [["e", "i"], [4, 7], 0.24]],
  gloating: [[["a"], [7, 6], 0.11], [["a"], [5, 4], 0.11], [["a"], [3, 2], 0.11], [["a", "o"], [2, -1], 0.26]],
  worried: [[["a"], [3, 3], 0.15], [["o", "u"], [-1, -3], 0.34]],
  shocked: [[["u", "a", "i"], [0, 10, 13], 0.4]],
  won: [[["u"], [2, 4], 0.15], [["u", "a"], [7, 9], 0.16], [["a", "i"], [12, 12, 9], 0.55]],
  lost: [[["o"], [2, 1], 0.24], [["o"], [0, -1], 0.24], [["a", "o", "u"], [-2, -4, -9], 0.7]],
};

/** What a voice says in a mood. */
export function phrase(voice: Voice, mood: Mood): Sound {
  let at = 0;
  return PHRASES[mood].map(([vowels, tune, seconds]): Note => {
    const duration = seconds / voice.tempo;
    const note: Note = {
      at,
      duration,
      wave: voice.wave,
      pitch: tune.map((semitones) => above(voice.pitch, semitones)),
      gain: 0.45,
      attack: 0.025,
      hold: 0.6,
      vibrato: voice.vibrato,
      filters: ([0, 1] as const).map((resonance) => ({
        type: "bandpass",
        q: 4,
        frequency: vowels.map((vowel) => VOWELS[vowel][resonance] * voice.throat),
      })),
    };
    at += duration + 0.02;
    return note;
  });
}
