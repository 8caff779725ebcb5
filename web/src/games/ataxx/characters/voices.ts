import type { Voice } from "../../../kit/sound/voice";

export const VOICES = {
  mibbit: { pitch: 470, wave: "sawtooth", throat: 1.4, tempo: 1.35 },
  oolu: { pitch: 300, wave: "triangle", throat: 0.95, tempo: 0.8, vibrato: { rate: 6, cents: 70 } },
  zenk: { pitch: 175, wave: "square", throat: 1.12, tempo: 1.1, vibrato: { rate: 11, cents: 25 } },
  karvox: { pitch: 74, wave: "sawtooth", throat: 0.68, tempo: 0.75, vibrato: { rate: 31, cents: 140 } },
} as const satisfies Record<string, Voice>;
