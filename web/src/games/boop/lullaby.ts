import type { Bar } from "../../kit/sound/mixer";
import { above, melody } from "../../kit/sound/synth";
import { musicBox } from "./sounds";

const BEAT_SECONDS = 0.8;
const BEATS = 3;
/** The F above middle C. Every note is in semitones from it. */
const KEY = 349.23;

const CHORDS = {
  I: [-12, -5, 4],
  ii: [-10, -3, 5],
  IV: [-7, 0, 9],
  V: [-5, 2, 7],
  vi: [-15, -8, 0],
} as const;

/** A slow waltz: a chord, and the tune's notes spread evenly over its bar. */
// biome-ignore format: four bars a line
const WALTZ: readonly (readonly [keyof typeof CHORDS, readonly number[]])[] = [
  ["I", [16, 12, 7]], ["vi", [9, 12, 16]], ["IV", [17, 16, 12]], ["V", [14]],
  ["I", [16, 12, 7]], ["IV", [9, 12, 17]], ["V", [16, 14, 11]], ["I", [12]],
  ["IV", [21, 17, 12]], ["I", [19, 16, 12]], ["ii", [17, 14, 9]], ["V", [11, 12, 14]],
  ["vi", [16, 21, 16]], ["IV", [17, 12, 9]], ["V", [7, 11, 14]], ["I", [12]],
];

/** A bar of the lullaby. Every other time through, the tune rests and only the chords rock on. */
export function lullaby(number: number): Bar {
  const [chord, tune] = WALTZ[number % WALTZ.length] ?? ["I", []];
  const resting = Math.floor(number / WALTZ.length) % 2 === 1;
  const rocking = melody({ pitch: KEY, duration: 2, gain: 0.04, attack: 0.03 }, CHORDS[chord], BEAT_SECONDS);
  const root = {
    pitch: above(KEY, CHORDS[chord][0] - 12),
    duration: 2.8,
    gain: 0.035,
    attack: 0.4,
    hold: 0.4,
  };
  const sung = resting ? [] : musicBox({ pitch: KEY, duration: 1.8, gain: 0.055 }, tune, BEAT_SECONDS);
  return { sound: [root, ...rocking, ...sung], seconds: BEATS * BEAT_SECONDS };
}
