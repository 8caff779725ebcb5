import type { Persona } from "../../../kit/avatar";
import { phrase, type Voice } from "../../../kit/sound/voice";
import { Karvox } from "./karvox";
import { Mibbit } from "./mibbit";
import { Oolu } from "./oolu";
import { VOICES } from "./voices";
import { Zenk } from "./zenk";

function alien(Face: Persona["Face"], voice: Voice, blurb: string): Persona {
  return { blurb, Face, say: (mood) => phrase(voice, mood) };
}

export const FACES = {
  mibbit: alien(Mibbit, VOICES.mibbit, "Hatched on Tuesday. Thrilled just to be here."),
  oolu: alien(Oolu, VOICES.oolu, "Drifts and dreams, but one eye is always open."),
  zenk: alien(Zenk, VOICES.zenk, "Has already published a paper on your mistakes."),
  karvox: alien(Karvox, VOICES.karvox, "Has eaten nine worlds. This board is a snack."),
};
