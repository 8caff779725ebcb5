import type { Character } from "../../kit/avatar";
import { phrase } from "../../kit/sound/voice";
import { Karvox } from "./karvox";
import { Mibbit } from "./mibbit";
import { Oolu } from "./oolu";
import { VOICES } from "./voices";
import { Zenk } from "./zenk";

const MIBBIT: Character = {
  name: "Mibbit",
  blurb: "Hatched on Tuesday. Thrilled just to be here.",
  Face: Mibbit,
  say: (mood) => phrase(VOICES.mibbit, mood),
};

const OOLU: Character = {
  name: "Oolu",
  blurb: "Drifts and dreams, but one eye is always open.",
  Face: Oolu,
  say: (mood) => phrase(VOICES.oolu, mood),
};

const ZENK: Character = {
  name: "Dr Zenk",
  blurb: "Has already published a paper on your mistakes.",
  Face: Zenk,
  say: (mood) => phrase(VOICES.zenk, mood),
};

const KARVOX: Character = {
  name: "Karvox",
  blurb: "Has eaten nine worlds. This board is a snack.",
  Face: Karvox,
  say: (mood) => phrase(VOICES.karvox, mood),
};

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
