import { Mirrored } from "../art/pieces";
import { SPARKLE } from "../art/trinkets";
import { CatNose, SHOULDERS, type Sitter } from "./portrait";

const FUR = "#3a3352";
const SHEEN = "#665c8c";

/** The black queen of the small hours. */
export const VESPER: Sitter = {
  blurb: "Queen of the night. She does not share.",
  voice: { pitch: 205, wave: "square", throat: 0.95, tempo: 0.72, vibrato: { rate: 4.5, cents: 35 } },
  looks: {
    iris: "#c8f05a",
    eyelid: "#7d55b3",
    line: "#d9ccf5",
    eyeRadius: 7.8,
    lids: 0.34,
    slope: 15,
    browWidth: 1.4,
    pupil: 0.36,
    fangs: true,
  },
  outline: "#150f24",
  paw: FUR,
  cloth: "#5b4aa0",
  Body: () => (
    <>
      <circle cx="50" cy="44" r="35" fill="#fff0b8" stroke="none" />
      <Mirrored about={50}>
        <path d={SPARKLE} transform="translate(11.5 48) scale(.3)" fill="#fff" stroke="none" />
        <path d="M34 82Q16 76 10 59q14 1 28 12z" fill="#c2214b" />
      </Mirrored>
      <path d={SHOULDERS} fill="#8c1740" />
      <path d="M37 73h26L50 95z" fill={FUR} />
      <Mirrored about={50}>
        <path d="M36 73q3 12 13 22h-8q-9-8-13-19z" fill="#fff" stroke-width="1" />
        <path d="M34 80l.6 1.6M40 88l.8 1.4" stroke-width="1.6" />
      </Mirrored>
      <path d="M50 80l4 4.5-4 5.5-4-5.5z" fill="#7df0d0" stroke="#ffd75e" stroke-width="1.1" />
    </>
  ),
  Ear: () => (
    <>
      <path d="M22 47Q14 28 17 8q16 8 26 24z" fill={FUR} />
      <path d="M24 39q-4-11-3-23 9 6 14 16z" fill="#b0679c" stroke="none" />
    </>
  ),
  Head: () => (
    <>
      <path
        d="M50 27c17 0 28 8 29 22l8 9-7 1 4 6q-10 1-16 6-9 8-18 8t-18-8q-6-5-16-6l4-6-7-1 8-9c1-14 12-22 29-22z"
        fill={FUR}
      />
      <path d="M25 43q4-10 15-12M21 61q8 1 13 6" stroke={SHEEN} stroke-width="2" />
      <ellipse cx="50" cy="67" rx="12" ry="9" fill="#4c4469" stroke="none" />
      <path d="M50 32v7M45.5 32.5l1 4M54.5 32.5l-1 4" stroke={SHEEN} />
      <CatNose fill="#d98bbd" />
    </>
  ),
  Finery: () => (
    <>
      <path
        d="M38 29l-3-16 8.5 7L50 8l6.5 12 8.5-7-3 16q-12-3-24 0z"
        fill="#ffd75e"
        stroke="#8a4f08"
        stroke-width="1.2"
      />
      <path d="M39.5 26q10.5-2.5 21 0" stroke="#e0a020" />
      <circle cx="50" cy="20.5" r="2.3" fill="#e0365f" stroke="none" />
      <path d="M35 12.5v.1M50 7v.1M65 12.5v.1" stroke="#fff" stroke-width="3.6" />
      <Mirrored about={50}>
        <path d="M35 64q-14-4-27 1M35 67q-12 0-22 8" stroke="#eee6ff" stroke-width=".7" />
      </Mirrored>
    </>
  ),
};
