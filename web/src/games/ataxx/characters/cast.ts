import type { Character } from "../../../kit/avatar";
import { phrase, type Voice } from "../../../kit/sound/voice";
import { Karvox } from "./karvox";
import { Mibbit } from "./mibbit";
import { Oolu } from "./oolu";
import { VOICES } from "./voices";
import { Zenk } from "./zenk";

function alien(name: string, Face: Character["Face"], voice: Voice, blurb: string): Character {
  return { name, blurb, Face, say: (mood) => phrase(voice, mood) };
}

const MIBBIT = alien("Mibbit", Mibbit, VOICES.mibbit, "Hatched on Tuesday. Thrilled just to be here.");
const OOLU = alien("Oolu", Oolu, VOICES.oolu, "Drifts and dreams, but one eye is always open.");
const ZENK = alien("Dr Zenk", Zenk, VOICES.zenk, "Has already published a paper on your mistakes.");
const KARVOX = alien("Karvox", Karvox, VOICES.karvox, "Has eaten nine worlds. This board is a snack.");

const PLAYED_BY: ReadonlyMap<string, Character> = new Map([
  ["random", MIBBIT],
  ["level:1", MIBBIT],
  ["level:2", MIBBIT],
  ["greedy", OOLU],
  ["level:3", OOLU],
  ["level:4", OOLU],
  ["level:7", KARVOX],
  ["level:8", KARVOX],
]);

/** Who plays as an opponent. Dr Zenk takes levels 5 and 6, MCTS, and any stranger. */
export function characterFor(player: string): Character {
  return PLAYED_BY.get(player) ?? ZENK;
}
