import { Mirrored } from "../art/pieces";
import { CatNose, Cheeks, SHOULDERS, type Sitter } from "./portrait";

const FUR = "#ddd6e8";

/** A long-haired grandmother, who keeps her knitting in her bun. */
export const PURL: Sitter = {
  blurb: "Knits a neat row, but drops the odd stitch.",
  voice: { pitch: 340, wave: "sawtooth", throat: 1.1, tempo: 1.1, vibrato: { rate: 8, cents: 75 } },
  looks: {
    iris: "#d9b86a",
    eyelid: "#c2aee0",
    line: "#55436b",
    eyeRadius: 6.4,
    lids: 0.16,
    slope: 0,
    browWidth: 1.8,
    pupil: 0.85,
  },
  outline: "#55436b",
  paw: "#f8f5fc",
  cloth: "#ffe9ad",
  Body: () => (
    <>
      <path d={SHOULDERS} fill="#e0708f" />
      <path
        d="M24 83l3 3 3-3 3 3 3-3 3 3M61 86l3-3 3 3 3-3 3 3 3-3M35 90l3 3 3-3 3 3M56 93l3-3 3 3 3-3"
        stroke="#ffc9d6"
        stroke-width="1.2"
      />
      <path d="M32 75q8 12 18 14 10-2 18-14z" fill="#fff" />
      <ellipse cx="50" cy="88" rx="4" ry="4.6" fill="#4fb8ad" stroke="#c98512" stroke-width="1.8" />
    </>
  ),
  Ear: () => (
    <>
      <path d="M22 45q-6-13-3-27 13 2 22 13z" fill="#a99cc2" />
      <path d="M24 39q-3-7-1-15 7 3 11 8z" fill="#ffc2cf" stroke="none" />
      <path d="M26 37l-4-4M29 35l-3-5" stroke="#fff" stroke-width="1" />
    </>
  ),
  Head: () => (
    <>
      <path d="M45 22L30 5M55 22L71 5" stroke="#b9814a" stroke-width="1.8" />
      <Mirrored about={50}>
        <circle cx="30" cy="5" r="2.3" fill="#4fb8ad" stroke-width="1" />
      </Mirrored>
      <circle cx="50" cy="20" r="11" fill="#f08fab" />
      <path d="M41 15q10 0 18 10M40 21q7 0 12 6M47 10q8 2 13 9" stroke="#c2486f" stroke-width="1" />
      <path
        d="M50 27c17 0 28 9 30 22l7 6-5 2 5 7-7 1 2 7-8-1Q65 80 50 80T26 71l-8 1 2-7-7-1 5-7-5-2 7-6c2-13 13-22 30-22z"
        fill={FUR}
      />
      <g stroke="none">
        <path d="M74 39q6 9 5 15l3 8-5 2 1 6-5-1q-8 9-20 10c18-7 25-22 21-40z" fill="#c4bad6" />
        <path d="M50 54c8 0 15 6 15 13S57 79 50 79s-15-5-15-12 7-13 15-13z" fill="#fbf9fe" />
      </g>
      <path d="M50 28q-3 8-13 8M50 28q3 8 13 8" stroke="#fff" stroke-width="2.4" />
      <Cheeks fill="#f7a1b8" />
      <CatNose fill="#c9789a" />
    </>
  ),
  Finery: () => (
    <Mirrored about={50}>
      <circle cx="37" cy="52" r="10" fill="#fff2" stroke="#b5770f" stroke-width="1.6" />
      <path d="M47 51q1.5-2 3-2M27 50l-6-2" stroke="#b5770f" />
      <path d="M21 49q-4 22 9 30" stroke="#fff" stroke-width="2" stroke-dasharray="0 2.8" />
      <path d="M36 66q-10 0-16 6M37 69q-7 2-11 8" stroke-width=".7" />
    </Mirrored>
  ),
};
