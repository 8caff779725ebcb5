import type { Seat } from "../../api/types";
import type { Cues } from "../../kit/sound/cues";
import { above, type Glide, melody, type Note, type Sound } from "../../kit/sound/synth";

function scaled(pitch: Glide, by: number): Glide {
  return typeof pitch === "number" ? pitch * by : pitch.map((hertz) => hertz * by);
}

type Instrument = (pitch: Glide, at: number, duration: number) => Sound;

/** Coral's instrument: round and wooden. */
const marimba: Instrument = (pitch, at, duration) => [
  { pitch, at, duration, gain: 0.26, hold: 0.25 },
  { pitch: scaled(pitch, 4), at, duration: duration / 3, gain: 0.05 },
];

/** Cyan's instrument: a sound chip with the edge taken off, an octave higher. */
const chip: Instrument = (pitch, at, duration) => [
  {
    pitch: scaled(pitch, 2),
    at,
    duration,
    wave: "square",
    gain: 0.09,
    hold: 0.3,
    vibrato: { rate: 14, cents: 18 },
    filters: [{ type: "lowpass", frequency: [3600, 1400] }],
  },
];

const INSTRUMENTS = [marimba, chip] as const;
const MIDDLE_C = 261.63;

/** A stretch, then the pop of pinching off. */
export function cloneSound(seat: Seat): Sound {
  return [...INSTRUMENTS[seat]([165, 196, 262], 0, 0.28), ...INSTRUMENTS[seat]([330, 392], 0.3, 0.13)];
}

/** A spring up and over, then the thud of landing. */
export function jumpSound(seat: Seat): Sound {
  return [
    ...INSTRUMENTS[seat]([262, 587, 659, 392], 0.11, 0.38),
    { at: 0.12, duration: 0.3, wave: "noise", gain: 0.06, attack: 0.12, filters: [WIND] },
    { at: 0.47, duration: 0.16, pitch: [150, 60], gain: 0.26 },
  ];
}

const WIND = { type: "bandpass", frequency: [700, 2400, 900], q: 2 } as const;

/** The major pentatonic: a step for each of eight neighbours. */
const RISING_SCALE = [7, 9, 12, 14, 16, 19, 21, 24];

export function conversionSound(seat: Seat, order: number): Sound {
  const note = INSTRUMENTS[seat](above(MIDDLE_C, RISING_SCALE[order] ?? 0), 0, 0.2);
  return note.map((part) => ({ ...part, gain: (part.gain ?? 0) * 0.7 }));
}

export const SELECT: Sound = [{ pitch: [880, 1400], duration: 0.08, gain: 0.14, hold: 0.3 }];
export const UNSELECT: Sound = [{ pitch: [660, 480], duration: 0.06, gain: 0.1 }];
export const PAINT: Sound = [{ pitch: [240, 330], duration: 0.05, wave: "triangle", gain: 0.14 }];
export const PASS: Sound = melody({ pitch: 233, duration: 0.22, wave: "triangle", hold: 0.5 }, [0, -6], 0.2);

const BRASS: Omit<Note, "duration"> = {
  wave: "sawtooth",
  gain: 0.07,
  hold: 0.5,
  filters: [{ type: "lowpass", frequency: [3000, 900] }],
};

export const CUES: Cues = {
  win: [
    ...melody({ ...BRASS, pitch: 523, duration: 0.14, gain: 0.11 }, [-5, 0, 4, 7, 4, 7], 0.1),
    ...melody({ ...BRASS, at: 0.64, pitch: 523, duration: 1 }, [-12, 4, 7, 12], 0.012),
    ...melody({ at: 0.7, pitch: 2093, duration: 0.25, gain: 0.04 }, [0, 4, 7, 12], 0.09),
  ],
  loss: [
    ...melody({ ...BRASS, pitch: 311, duration: 0.26, gain: 0.12 }, [0, -1, -2], 0.27),
    { ...BRASS, at: 0.81, pitch: [262, 247, 98], duration: 1, gain: 0.12, vibrato: { rate: 6, cents: 50 } },
  ],
  draw: [
    ...marimba(392, 0, 0.3),
    ...chip(196, 0.22, 0.3),
    ...marimba(294, 0.48, 0.7),
    ...chip(220, 0.48, 0.7),
  ],
  lowTime: melody({ pitch: 1976, duration: 0.07, wave: "triangle", gain: 0.12, hold: 0.5 }, [0, 0], 0.12),
};
