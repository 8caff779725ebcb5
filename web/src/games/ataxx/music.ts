import type { Bar } from "../../kit/sound/mixer";
import { above, melody, type Note, type Sound } from "../../kit/sound/synth";

const BEAT = 0.6;
const A = 220;

/** Each bar's chord, in semitones above A: Am, F, C, G, Am, F, Dm, Em. */
// biome-ignore format: four bars a line
const CHORDS = [
  [0, 3, 7], [-4, 0, 3], [-2, 3, 7], [-2, 2, 5],
  [0, 3, 7], [-4, 0, 3], [-4, 0, 5], [-5, -2, 2],
] as const;
const ROOTS = [0, -4, 3, -2, 0, -4, -7, -5];

/** Each bar's tune, as semitones and beats. */
// biome-ignore format: two bars a line
const TUNE: readonly (readonly (readonly [semitones: number, beats: number])[])[] = [
  [[7, 1.5], [5, 0.5], [7, 1], [12, 1]], [[12, 1.5], [10, 0.5], [8, 2]],
  [[7, 1.5], [3, 0.5], [7, 1], [10, 1]], [[5, 3]],
  [[7, 1.5], [5, 0.5], [7, 1], [12, 1]], [[15, 1.5], [14, 0.5], [12, 2]],
  [[8, 1], [12, 1], [8, 1], [5, 1]], [[7, 2], [2, 2]],
];

const SPARKLE: Note = {
  duration: BEAT * 0.8,
  wave: "square",
  gain: 0.022,
  filters: [{ type: "lowpass", frequency: [1700, 500] }],
};

function tune(bar: number): Sound {
  let at = 0;
  return (TUNE[bar] ?? []).map(([semitones, beats]) => {
    const note = { at, duration: beats * BEAT * 1.3, pitch: above(2 * A, semitones) };
    at += beats * BEAT;
    return { ...note, gain: 0.05, attack: 0.03, hold: 0.35, vibrato: { rate: 5, cents: 9 } };
  });
}

/** The start screen's music: eight bars of bass and arpeggios, then eight with the tune on top. */
export function attractBar(number: number): Bar {
  const bar = number % CHORDS.length;
  const [low, middle, high] = CHORDS[bar] ?? CHORDS[0];
  const bass = { pitch: above(A / 2, ROOTS[bar] ?? 0), duration: BEAT * 1.4, gain: 0.09, hold: 0.3 };
  const arpeggio = [low, middle, high, low + 12, middle + 12, low + 12, high, middle];
  const sung = Math.floor(number / CHORDS.length) % 2 === 1;
  return {
    seconds: 4 * BEAT,
    sound: [
      ...melody({ ...bass, wave: "triangle" }, [0, 0, 7], 1.5 * BEAT),
      ...melody({ ...SPARKLE, pitch: A }, arpeggio, BEAT / 2),
      ...(sung ? tune(bar) : []),
    ],
  };
}
