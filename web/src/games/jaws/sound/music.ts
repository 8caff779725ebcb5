import type { Bar } from "../../../kit/sound/mixer";
import { above, type Note } from "../../../kit/sound/synth";

const KEY = 294;
const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 11];

/** A promenade tune, a bar a line: the chord's degree, then a degree or a rest for each quaver. */
const TUNE = [
  "0 2-45-42-",
  "3 5-57-53-",
  "4 4-14-64-",
  "0 2-10----",
  "5 5-78-75-",
  "3 3-57-53-",
  "4 14-64-1-",
  "0 2-0-0---",
];

/** The tension at which the tune turns minor, and at which it gives way to a shiver. */
const TURNS = { minor: 0.35, dread: 0.7 };

/**
 * One bar of the music. `tension`, from 0 to 1, quickens and sours it; while the
 * shark is `prowling`, only the pulse is left.
 */
export function barOf(number: number, tension: number, prowling: boolean): Bar {
  const quaver = 0.3 - 0.13 * tension;
  const scale = tension < TURNS.minor ? MAJOR : MINOR;
  const pitchOf = (degree: number, octave: number): number =>
    above(KEY, (scale[degree % 7] ?? 0) + 12 * (octave + Math.floor(degree / 7)));
  const [chord = "0", line = ""] = TUNE[number % TUNE.length]?.split(" ") ?? [];
  const root = Number(chord);
  const on = (beats: readonly number[], note: (beat: number) => Note): Note[] =>
    beats.map((beat) => ({ at: beat * quaver, ...note(beat) }));

  const beats = tension < TURNS.dread ? [0, 0.7, 4, 4.7] : [0, 0.7, 2, 2.7, 4, 4.7, 6, 6.7];
  const pulse = on(beats, () => ({
    pitch: [98, 52],
    duration: 0.2,
    wave: "triangle",
    gain: prowling ? 0.3 : 0.26 * tension + 0.01,
  }));
  const shiver = on([0], () => ({
    pitch: pitchOf(root + 1, 1),
    duration: 8 * quaver,
    wave: "sawtooth",
    gain: 0.012,
    attack: 0.6,
    hold: 0.7,
    vibrato: { rate: 11, cents: 45 },
  }));
  if (prowling) return { seconds: 8 * quaver, sound: [...pulse, ...shiver] };

  const bass = on([0, 3, 6], (beat) => ({
    pitch: pitchOf(root + (beat === 3 ? 4 : 0), -2),
    duration: 2 * quaver,
    wave: "triangle",
    gain: 0.15,
    hold: 0.3,
  }));
  const strum = on([2, 5], (beat) => ({
    pitch: pitchOf(root + (beat === 2 ? 2 : 4), -1),
    duration: quaver,
    wave: "square",
    gain: 0.022,
  }));
  const sung = [...line].flatMap((degree, beat) =>
    degree === "-" || (tension >= TURNS.dread && beat % 2 === 1) ? [] : [beat],
  );
  const tune = on(sung, (beat) => ({
    pitch: pitchOf(Number(line[beat]), 0),
    duration: 2.2 * quaver,
    wave: "triangle",
    gain: 0.09,
  }));
  return {
    seconds: 8 * quaver,
    sound: [...pulse, ...bass, ...tune, ...(tension < TURNS.dread ? strum : shiver)],
  };
}
