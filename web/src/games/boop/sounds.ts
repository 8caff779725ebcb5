import type { Cues } from "../../kit/sound/cues";
import { above, melody, type Note, type Sound } from "../../kit/sound/synth";
import type { Piece } from "./squares";

/** A mouth that opens and closes on a rising and falling note: "ee-a-oo". */
function miaow(pitch: number, duration: number, tune: readonly number[], at = 0): Note {
  const throat = (pitch / 600) ** 0.4;
  return {
    at,
    duration,
    wave: "sawtooth",
    pitch: tune.map((semitones) => above(pitch, semitones)),
    gain: 0.13,
    attack: duration / 5,
    hold: 0.55,
    vibrato: { rate: 7, cents: 18 },
    filters: [
      { type: "bandpass", q: 4, frequency: [600, 1150, 1050, 600].map((hertz) => hertz * throat) },
      { type: "bandpass", q: 7, frequency: [2700, 2100, 1500, 1000].map((hertz) => hertz * throat) },
    ],
  };
}

const MEWS = {
  kitten: [[miaow(880, 0.2, [0, 4, 5, 2])], [miaow(660, 0.22, [2, 5, 3, 0])]],
  cat: [[miaow(470, 0.38, [0, 5, 4, -1])], [miaow(330, 0.42, [0, 3, 4, -3])]],
} as const;

/** Kittens squeak and cats miaow, Ginger's higher than Grey's. */
export function mew({ seat, kind }: Piece): Sound {
  return MEWS[kind][seat];
}

/** Something soft landing on something softer. */
function thud(pitch: number, duration: number, gain: number, at = 0): Sound {
  return [
    { at, duration, pitch: [pitch, pitch * 0.5], gain },
    {
      at,
      duration: duration * 0.7,
      wave: "noise",
      gain: gain * 0.5,
      filters: [{ type: "lowpass", frequency: pitch * 3 }],
    },
  ];
}

function purr(at: number, breaths: number): Sound {
  return Array.from({ length: breaths }, (_, breath) => ({
    at: at + breath * 0.55,
    duration: 0.62,
    wave: "sawtooth",
    pitch: breath % 2 ? [23, 21] : [25, 28],
    gain: 0.26,
    attack: 0.16,
    hold: 0.65,
    filters: [{ type: "lowpass", frequency: breath % 2 ? 300 : 420, q: 2 }],
  }));
}

/** Notes on a music box, each with a faint tine two octaves up. */
export function musicBox(note: Note & { pitch: number }, semitones: readonly number[], gap: number): Sound {
  const tine = { ...note, pitch: note.pitch * 4, duration: note.duration / 4, gain: (note.gain ?? 0.2) / 7 };
  return [...melody(note, semitones, gap), ...melody(tine, semitones, gap)];
}

export const SOUNDS = {
  pat: thud(250, 0.15, 0.28),
  thump: thud(135, 0.3, 0.36),
  boop: [
    { duration: 0.2, pitch: [330, 620, 540], gain: 0.2, attack: 0.015, hold: 0.35 },
    ...thud(210, 0.1, 0.12, 0.29),
  ],
  bump: melody({ pitch: 300, duration: 0.08, wave: "triangle", gain: 0.13 }, [0, -3], 0.09),
  stand: [
    {
      duration: 0.36,
      wave: "sawtooth",
      pitch: [170, 200, 140],
      gain: 0.13,
      attack: 0.05,
      hold: 0.55,
      vibrato: { rate: 26, cents: 160 },
      filters: [{ type: "lowpass", frequency: [500, 800, 350] }],
    },
  ],
  fall: [
    { duration: 0.42, pitch: [900, 1250, 700, 380], gain: 0.1, attack: 0.03, hold: 0.75 },
    ...thud(150, 0.2, 0.26, 0.42),
    { at: 0.84, duration: 0.14, wave: "noise", gain: 0.07, filters: [{ type: "bandpass", frequency: 1900 }] },
  ],
  offer: musicBox({ pitch: 1175, duration: 0.2, gain: 0.12 }, [0], 0),
  graduate: [
    ...musicBox({ pitch: 784, duration: 0.5, gain: 0.11 }, [0, 2, 5, 9, 12, 17], 0.07),
    miaow(470, 0.4, [0, 4, 7, 5], 0.45),
  ],
  purr: [...purr(0, 2), ...musicBox({ pitch: 1047, duration: 0.4, gain: 0.07 }, [0, 4, 7], 0.08)],
} satisfies Record<string, Sound>;

export const CUES = {
  win: [
    ...musicBox({ pitch: 523, duration: 0.6, gain: 0.14 }, [0, 4, 7, 12, 9, 12, 16], 0.13),
    ...melody({ at: 0.8, pitch: 262, duration: 1.4, wave: "triangle", gain: 0.07 }, [0, 7, 16], 0.03),
    ...purr(1.1, 3),
  ],
  loss: [
    ...musicBox({ pitch: 440, duration: 0.9, gain: 0.15 }, [3, 0, -2, -5], 0.28),
    miaow(390, 0.7, [3, 2, -2, -6], 1.1),
  ],
  draw: [...musicBox({ pitch: 587, duration: 0.8, gain: 0.14 }, [0, 5, 0], 0.3), ...purr(0.7, 2)],
} satisfies Partial<Cues>;
