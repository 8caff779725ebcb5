import type { Cues } from "../../../kit/sound/cues";
import { type Filter, type Glide, melody, type Note, type Sound } from "../../../kit/sound/synth";

function hiss(
  type: Filter["type"],
  frequency: Glide,
  duration: number,
  gain: number,
  more: Partial<Note> = {},
): Note {
  return { wave: "noise", duration, gain, filters: [{ type, frequency }], ...more };
}

function knock(pitch: number, at: number, gain = 0.3): Note {
  return { at, pitch: [pitch, pitch * 0.55], duration: 0.16, wave: "triangle", gain };
}

const chip = (pitch: number, duration: number, gain = 0.08) =>
  ({ pitch, duration, gain, wave: "square", hold: 0.4 }) as const;

export const EFFECTS = {
  chug: melody(
    { ...chip(82, 0.07, 0.16), filters: [{ type: "lowpass", frequency: 500 }] },
    [0, 1, 2, 1],
    0.085,
  ),
  outboard: [
    {
      pitch: [150, 260, 210],
      duration: 0.4,
      wave: "sawtooth",
      gain: 0.08,
      attack: 0.06,
      hold: 0.6,
      vibrato: { rate: 32, cents: 120 },
    },
  ],
  footsteps: [0, 0.14, 0.28].map((at) => hiss("bandpass", 600, 0.06, 0.4, { at })),
  saved: melody(chip(659, 0.13), [0, 4, 7, 12], 0.08),
  gained: [knock(300, 0), ...melody({ ...chip(880, 0.12, 0.06), at: 0.25 }, [0, 7], 0.07)],
  winch: melody(chip(330, 0.035), [0, 1, 2, 3, 4, 5, 6], 0.05),
  thud: [knock(190, 0, 0.38), knock(170, 0.12, 0.15)],
  whistle: [{ pitch: 2100, duration: 0.42, gain: 0.09, hold: 0.7, vibrato: { rate: 34, cents: 90 } }],
  harpoon: [
    knock(140, 0, 0.25),
    hiss("lowpass", [3000, 300], 0.15, 0.25),
    { at: 0.06, pitch: [1500, 600], duration: 0.46, gain: 0.07, hold: 0.7 },
  ],
  splash: [
    hiss("bandpass", [2600, 700], 0.55, 0.4, { attack: 0.02, hold: 0.15 }),
    { pitch: [260, 620], duration: 0.12, gain: 0.15 },
  ],
  paddle: [{ pitch: [520, 1100], duration: 0.09, gain: 0.1 }, hiss("highpass", 3000, 0.14, 0.05)],
  tagged: [
    knock(120, 0),
    hiss("lowpass", [2400, 200], 0.4, 0.25),
    ...melody({ ...chip(392, 0.2), at: 0.16 }, [0, 5, 9, 12, 12, 17], 0.09),
  ],
  ping: melody({ pitch: 1320, duration: 0.7, gain: 0.12 }, [0, 0], 0.34),
  alarm: melody(chip(880, 0.1), [0, -6, 0, -6, 0], 0.1),
  nothing: melody({ pitch: 392, duration: 0.26, wave: "triangle", gain: 0.2, hold: 0.3 }, [0, -7], 0.15),
  paper: [0, 0.07, 0.17].map((at) => hiss("highpass", [2500, 5000], 0.11, 0.12, { at, attack: 0.03 })),
  heartbeat: [knock(105, 0, 0.45), knock(90, 0.19, 0.35), knock(105, 0.6, 0.3)],
  swish: [hiss("bandpass", [250, 900, 300], 0.85, 0.35, { attack: 0.3, hold: 0.45 })],
  chomp: [
    hiss("bandpass", [1800, 400], 0.12, 0.45),
    knock(210, 0, 0.2),
    hiss("bandpass", [1400, 300], 0.14, 0.4, { at: 0.14 }),
    { at: 0.32, pitch: [300, 110, 190], duration: 0.22, gain: 0.25, hold: 0.5 },
  ],
  scream: [0, 0.1, 0.22].map((at, i) => ({
    at,
    pitch: [900 + 170 * i, 1500 + 170 * i, 700],
    duration: 0.4,
    wave: "triangle",
    gain: 0.07,
    hold: 0.5,
    vibrato: { rate: 14, cents: 110 },
  })),
  power: [
    { pitch: [55, 220], duration: 0.5, wave: "sawtooth", gain: 0.12, hold: 0.7 },
    ...melody({ ...chip(466, 0.3, 0.06), at: 0.4 }, [0, 6, 1], 0.07),
  ],
  bell: [0, 0.22].flatMap((at) => [
    { at, pitch: 932, duration: 0.8, gain: 0.12 },
    { at, pitch: 2230, duration: 0.4, gain: 0.05 },
  ]),
} satisfies Record<string, Sound>;

/** What announces each kind of event in the news. */
export const FANFARES = {
  fog: [98, 147].map((pitch) => ({
    pitch,
    duration: 1.3,
    wave: "sawtooth",
    gain: 0.12,
    attack: 0.15,
    hold: 0.7,
    filters: [{ type: "lowpass", frequency: 420 }],
  })),
  cold: [
    hiss("bandpass", [700, 1900, 900], 1.1, 0.2, { attack: 0.4 }),
    ...melody({ pitch: 2637, duration: 0.3, gain: 0.05 }, [0, -2, -5, -7, -12], 0.13),
  ],
  calm: melody({ pitch: 523, duration: 0.9, gain: 0.08, attack: 0.08 }, [0, 4, 7, 11], 0.18),
  mayor: melody({ ...chip(294, 0.15), vibrato: { rate: 7, cents: 30 } }, [0, 0, 0, 5, 9, 5], 0.14),
  regatta: [
    knock(90, 0, 0.4),
    hiss("lowpass", [1800, 200], 0.3, 0.3),
    { at: 0.35, pitch: [1200, 1800, 1800, 1200], duration: 0.7, gain: 0.07, hold: 0.8 },
  ],
  bounty: melody(chip(1319, 0.09, 0.05), [0, 5, 0, 5, 0, 5, 12], 0.07),
  plane: [
    {
      pitch: [130, 150, 105],
      duration: 1.4,
      wave: "sawtooth",
      gain: 0.09,
      attack: 0.5,
      hold: 0.6,
      vibrato: { rate: 45, cents: 160 },
    },
  ],
  cameras: [0, 0.06, 0.3, 0.36, 0.5, 0.56].map((at) => hiss("bandpass", 3400, 0.04, 0.45, { at })),
  gala: melody({ pitch: 784, duration: 0.16, wave: "triangle", gain: 0.16 }, [0, -5, 0, 4, 7, 4, 9, 7], 0.11),
} satisfies Record<string, Sound>;

/** The music of each scene of an attack. */
export const STINGS = {
  leap: [
    ...melody(chip(196, 0.1), [0, 3, 6, 9, 12, 15, 18], 0.09),
    ...EFFECTS.splash.map((note) => ({ ...note, at: 1.25 })),
  ],
  dive: [
    {
      pitch: [440, 70],
      duration: 1.5,
      wave: "triangle",
      gain: 0.2,
      hold: 0.7,
      vibrato: { rate: 7, cents: 60 },
    },
    ...[0.9, 1.1, 1.25, 1.45].map((at) => ({ at, pitch: [400 * at, 900 * at], duration: 0.08, gain: 0.12 })),
  ],
  supper: [
    ...melody({ pitch: 1568, duration: 0.2, gain: 0.08 }, [0, 0, 0], 0.16),
    {
      at: 1,
      pitch: [120, 85, 100, 62],
      duration: 0.6,
      wave: "sawtooth",
      gain: 0.2,
      hold: 0.7,
      vibrato: { rate: 26, cents: 250 },
      filters: [{ type: "lowpass", frequency: 700 }],
    },
  ],
  snowboard: melody(
    { ...chip(330, 0.12), vibrato: { rate: 9, cents: 25 } },
    [0, 0, 7, 0, 10, 0, 12, 10, 7, 12, 15, 19],
    0.125,
  ),
} satisfies Record<string, Sound>;

export const ENDINGS: Partial<Cues> = {
  win: [
    ...melody(chip(392, 0.16), [0, 5, 5, 9, 12, 9, 12, 17], 0.14),
    ...melody(
      { at: 1.1, pitch: 262, duration: 1.3, wave: "triangle", gain: 0.1, hold: 0.4 },
      [0, 7, 12, 16],
      0.03,
    ),
  ],
  loss: melody(
    {
      pitch: 220,
      duration: 0.55,
      wave: "sawtooth",
      gain: 0.12,
      hold: 0.5,
      vibrato: { rate: 6, cents: 35 },
      filters: [{ type: "lowpass", frequency: 900 }],
    },
    [0, -2, -5, -9, -12],
    0.36,
  ),
  draw: melody({ pitch: 587, duration: 0.7, wave: "triangle", gain: 0.16 }, [0, -3, -7, -5, -10], 0.3),
};
