import { Mirrored } from "../art/pieces";
import { SHOULDERS, type Sitter } from "./portrait";

const PLUSH = "#c98d55";
const FELT = "#f5dbb0";

/** A much-mended teddy bear, who has sailed the bed for years. */
export const BOLSTER: Sitter = {
  blurb: "A captain who sends kittens overboard.",
  voice: { pitch: 105, wave: "sawtooth", throat: 0.78, tempo: 0.95, vibrato: { rate: 24, cents: 55 } },
  looks: {
    iris: "#fff8ea",
    eyelid: "#a96f3d",
    line: "#40220f",
    eyeRadius: 6.2,
    lids: 0.2,
    slope: 9,
    browWidth: 3.6,
    pupil: 1,
  },
  outline: "#4f2c16",
  paw: PLUSH,
  cloth: "#a9d3f2",
  Body: () => (
    <>
      <path d="M6 62q5-5 10 0t10 0M74 62q5-5 10 0t10 0" stroke="#fff" />
      <path d={SHOULDERS} fill="#33477f" />
      <path d="M38 76h24l-3 19H41z" fill="#fff" />
      <path d="M40 86h20M41 91h18" stroke="#d8434f" stroke-width="2.4" stroke-linecap="butt" />
      <Mirrored about={50}>
        <path d="M19 80q5-7 13-7l2 5q-8 1-12 6z" fill="#ffd75e" stroke-width="1" />
        <circle cx="34.5" cy="88" r="1.9" fill="#ffd75e" stroke="none" />
      </Mirrored>
    </>
  ),
  Ear: () => (
    <>
      <circle cx="21" cy="34" r="10.5" fill={PLUSH} />
      <circle cx="21.5" cy="34.5" r="5.8" fill={FELT} stroke-width=".8" stroke-dasharray="1.5 2" />
    </>
  ),
  Head: () => (
    <>
      <path d="M20 56c0-18 12-30 30-30s30 12 30 30c0 15-12 25-30 25S20 71 20 56z" fill={PLUSH} />
      <path d="M74 39c11 22 3 41-24 41 19-6 28-20 24-41z" fill="#ad7340" stroke="none" />
      <path d="M53 43l20-3 3 19-19 3z" fill="#7fb8a4" stroke-width=".9" stroke-dasharray="1.6 1.8" />
      <path d="M50 33v21M48 39h4M48 44h4M48 49h4M24 59l8 9M24 64l4-3M27.5 67.5l4-3" stroke-width=".9" />
      <ellipse cx="50" cy="67" rx="15.5" ry="12" fill={FELT} stroke-width="1" />
      <path d="M44 57.5q6-3 12 0 0 5-6 6.5-6-1.5-6-6.5z" fill="#40220f" stroke="none" />
      <path d="M47 58h3" stroke="#fff" stroke-width="1" opacity=".7" />
    </>
  ),
  Finery: () => (
    <>
      <path d="M20 28q9-2 13-12Q39 4 50 4t17 12q4 10 13 12-3 7-10 6-20-6-40 0-7 1-10-6z" fill="#2b3563" />
      <path
        d="M24 29.5q10-2 12.5-12Q41 7.5 50 7.5t13.5 10q2.5 10 12.5 12"
        stroke="#ffd75e"
        stroke-width="1.3"
      />
      <path d="M42 20h14M48 17v6M51.5 17.5v5" stroke="#fff" stroke-width="1.3" />
      <path d="M45 16v8q-6-1-6-4t6-4zM55 20l5-3.5v7z" fill="#fff" stroke="none" />
    </>
  ),
};
