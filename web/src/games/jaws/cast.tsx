import type { JSX } from "preact";
import type { Ply, Seat } from "../../api/types";
import type { Character, Persona } from "../../kit/avatar";
import type { Mood } from "../../kit/mood";
import { phrase, type Voice } from "../../kit/sound/voice";
import { identify } from "../../shell/cast";
import type { Picture } from "./art/picture";
import { crewPortrait, PORTRAITS } from "./art/portraits";
import { type SharkLook, sharkPortrait } from "./art/shark-face";
import { Strokes } from "./art/sprite";

export const CREW_SEAT = 0;
export const SHARK_SEAT = 1;

/** A computer player, with its difficulty in a plain word. */
interface Rival extends Persona {
  difficulty: string;
}

function rival(difficulty: string, blurb: string, face: (mood: Mood) => Picture, voice: Voice): Rival {
  return {
    difficulty,
    blurb,
    Face: ({ mood }) => <Strokes picture={face(mood)} />,
    say: (mood) => phrase(voice, mood),
  };
}

function shark(look: SharkLook, difficulty: string, blurb: string, pitch: number, tempo: number): Rival {
  const voice: Voice = {
    pitch,
    tempo,
    wave: "sawtooth",
    throat: 0.55 + pitch / 400,
    vibrato: { rate: 18, cents: 70 },
  };
  return rival(difficulty, blurb, (mood) => sharkPortrait(look, mood), voice);
}

function crew(face: keyof typeof PORTRAITS, difficulty: string, blurb: string, pitch: number): Rival {
  return rival(difficulty, blurb, (mood) => crewPortrait(face, mood), {
    pitch,
    tempo: 1.1,
    wave: "square",
    throat: 1,
  });
}

/** The face of a shark that a person plays. */
export const PLAIN_SHARK = { ...shark("plain", "", "", 95, 1), name: "The shark" };

export const OLD_GUARD = crew("quint", "Expert", "They plan ahead and mix their shots.", 98);

export const EASIEST_SHARK = "drifter";

/** The computer's sharks and crews, by their faces in the catalogue. */
export const FACES: Readonly<Record<string, Rival>> = {
  nibbles: shark("drifter", "Easy", "Drifts about and eats whoever it bumps into.", 150, 0.8),
  gobbler: shark("router", "Medium", "Makes straight for the biggest meal.", 115, 1.25),
  "sir-sly": shark("cunning", "Hard", "Knows what you know, and covers its tracks.", 92, 1),
  "old-scar": shark("best", "Expert", "Plans ahead, bluffs, and is never where you think.", 66, 0.75),
  "nap-club": crew("quint", "Asleep", "They never leave the harbour.", 110),
  "day-trip": crew("hooper", "Easy", "They hired the boat this morning.", 220),
  posse: crew("brody", "Medium", "They rush to the last attack and fire.", 150),
  institute: crew("hooper", "Hard", "They work out everywhere you can be.", 185),
  "old-guard": OLD_GUARD,
};

export function rivalFor(player: string, seat: Seat): Rival & Character {
  const { character, title } = identify("jaws", { player }, seat);
  return { ...(FACES[character?.face ?? ""] ?? PLAIN_SHARK), name: character?.name ?? title };
}

/** What each kind of event is worth to the shark, for each thing that it counts. */
const WORTH: Readonly<Record<string, number>> = {
  ate: 0.33,
  missed: 0.4,
  triggered: -0.25,
  near: -0.3,
  here: -0.6,
  seen: -0.6,
  spotted: -0.4,
  filmed: -0.6,
  tagged: -1,
};

export function gain(ply: Ply, seat: Seat): number {
  const worth = ply.events.reduce((sum, { kind, count = 1 }) => sum + (WORTH[kind] ?? 0) * count, 0);
  return Math.max(-1, Math.min(1, seat === SHARK_SEAT ? worth : -worth));
}

export function Emblem({ seat, role = "quint" }: { seat: Seat; role?: string }): JSX.Element {
  return (
    <svg class="jaws-emblem" viewBox="0 0 100 100" aria-hidden="true">
      {seat === SHARK_SEAT ? (
        <PLAIN_SHARK.Face mood="calm" />
      ) : (
        <Strokes picture={PORTRAITS[role as keyof typeof PORTRAITS]} />
      )}
    </svg>
  );
}
