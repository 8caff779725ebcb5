import type { JSX } from "preact";
import type { Ply, Seat } from "../../api/types";
import type { Character } from "../../kit/avatar";
import type { Mood } from "../../kit/mood";
import { phrase, type Voice } from "../../kit/sound/voice";
import type { Picture } from "./art/picture";
import { crewPortrait, PORTRAITS } from "./art/portraits";
import { type SharkLook, sharkPortrait } from "./art/shark-face";
import { Strokes } from "./art/sprite";
import { CREW_RIVALS, SHARK_RIVALS } from "./names";

export const CREW_SEAT = 0;
export const SHARK_SEAT = 1;

/** A computer player, with its difficulty in a plain word. */
export interface Rival extends Character {
  difficulty: string;
}

function rival(
  difficulty: string,
  name: string,
  blurb: string,
  face: (mood: Mood) => Picture,
  voice: Voice,
): Rival {
  return {
    difficulty,
    name,
    blurb,
    Face: ({ mood }) => <Strokes picture={face(mood)} />,
    say: (mood) => phrase(voice, mood),
  };
}

function shark(
  look: SharkLook,
  difficulty: string,
  name: string,
  blurb: string,
  pitch: number,
  tempo: number,
): Rival {
  const voice: Voice = {
    pitch,
    tempo,
    wave: "sawtooth",
    throat: 0.55 + pitch / 400,
    vibrato: { rate: 18, cents: 70 },
  };
  return rival(difficulty, name, blurb, (mood) => sharkPortrait(look, mood), voice);
}

function crew(
  face: keyof typeof PORTRAITS,
  difficulty: string,
  name: string,
  blurb: string,
  pitch: number,
): Rival {
  return rival(difficulty, name, blurb, (mood) => crewPortrait(face, mood), {
    pitch,
    tempo: 1.1,
    wave: "square",
    throat: 1,
  });
}

/** The face of a shark that a person plays. */
export const PLAIN_SHARK = shark("plain", "", "The shark", "", 95, 1);

export const EASIEST_SHARK = "drifter";

/** The computer's sharks and crews by their names in the API, gentlest first. */
export const RIVALS: Record<Seat, Readonly<Record<string, Rival>>> = {
  [SHARK_SEAT]: {
    drifter: shark(
      "drifter",
      "Easy",
      SHARK_RIVALS.drifter,
      "Drifts about and eats whoever it bumps into.",
      150,
      0.8,
    ),
    router: shark("router", "Medium", SHARK_RIVALS.router, "Makes straight for the biggest meal.", 115, 1.25),
    cunning: shark(
      "cunning",
      "Hard",
      SHARK_RIVALS.cunning,
      "Knows what you know, and covers its tracks.",
      92,
      1,
    ),
    best: shark(
      "best",
      "Expert",
      SHARK_RIVALS.best,
      "Plans ahead, bluffs, and is never where you think.",
      66,
      0.75,
    ),
  },
  [CREW_SEAT]: {
    idle: crew("quint", "Asleep", CREW_RIVALS.idle, "They never leave the harbour.", 110),
    random: crew("hooper", "Easy", CREW_RIVALS.random, "They hired the boat this morning.", 220),
    chaser: crew("brody", "Medium", CREW_RIVALS.chaser, "They rush to the last attack and fire.", 150),
    tracker: crew("hooper", "Hard", CREW_RIVALS.tracker, "They work out everywhere you can be.", 185),
    best: crew("quint", "Expert", CREW_RIVALS.best, "They plan ahead and mix their shots.", 98),
  },
};

export function characterFor(player: string, seat: Seat): Rival {
  return RIVALS[seat][player] ?? PLAIN_SHARK;
}

/** What each kind of event is worth to the shark, for each thing that it counts. */
const WORTH: Readonly<Record<string, number>> = {
  ate: 0.33,
  missed: 0.4,
  triggered: -0.25,
  near: -0.3,
  here: -0.6,
  seen: -0.6,
  tagged: -1,
};

export function gain(ply: Ply, seat: Seat): number {
  const worth = ply.events.reduce((sum, { kind, count = 1 }) => sum + (WORTH[kind] ?? 0) * count, 0);
  return Math.max(-1, Math.min(1, seat === SHARK_SEAT ? worth : -worth));
}

export function Emblem({ seat }: { seat: Seat }): JSX.Element {
  return (
    <svg class="jaws-emblem" viewBox="0 0 100 100" aria-hidden="true">
      {seat === SHARK_SEAT ? <PLAIN_SHARK.Face mood="calm" /> : <Strokes picture={PORTRAITS.quint} />}
    </svg>
  );
}
