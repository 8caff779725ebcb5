import { Mirrored } from "../art/pieces";
import { CatNose, Cheeks, SHOULDERS, type Sitter } from "./portrait";

const FUR = "#fff3e0";

/** A kitten in a nightcap. */
export const DOZY: Sitter = {
  blurb: "Up past bedtime. Flops down anywhere.",
  voice: { pitch: 560, wave: "triangle", throat: 1.35, tempo: 0.85, vibrato: { rate: 5, cents: 20 } },
  looks: {
    iris: "#8fd0f5",
    eyelid: "#f1d7b8",
    line: "#7a4f3c",
    eyeRadius: 8,
    lids: 0.36,
    slope: 0,
    browWidth: 1.3,
    pupil: 1,
  },
  outline: "#7a4f3c",
  paw: FUR,
  cloth: "#c4e9da",
  Body: () => (
    <>
      <path d={SHOULDERS} fill="#9cc4f5" />
      <path d="M28 78v12M38 80v14M62 80v14M72 78v12" stroke="#fff" stroke-width="3" opacity=".8" />
      <Mirrored about={50}>
        <path d="M50 80q-8 12-18 2l2-9z" fill="#fff" />
      </Mirrored>
      <circle cx="50" cy="89" r="2.2" fill="#ffd75e" stroke-width=".9" />
    </>
  ),
  Ear: () => (
    <>
      <path d="M21 46q-7-13-4-26 14 0 24 11z" fill="#e9b98a" />
      <path d="M23 39q-3-7-2-14 7 1 13 7z" fill="#ffb3bf" stroke="none" />
    </>
  ),
  Head: () => (
    <>
      <path d="M18 57c0-19 13-30 32-30s32 11 32 30c0 14-13 22-32 22s-32-8-32-22z" fill={FUR} />
      <g stroke="none">
        <path d="M20 63c10 15 56 17 61-10 4 18-12 25-31 25-15 0-27-5-30-15z" fill="#f3dcc0" />
        <path d="M56 33c14-1 25 8 25 22-7 8-22 8-26-1-2-7-2-14 1-21z" fill="#f0c79a" />
      </g>
      <Cheeks fill="#ffa3b3" />
      <CatNose fill="#f58fa6" />
    </>
  ),
  Finery: () => (
    <>
      <path d="M31 30C33 12 48 3 63 6c12 3 19 13 21 26-5-7-9-11-14-12l-1 10z" fill="#7fa9ee" />
      <path
        d="M39 17q14-4 29 6M50 9q13-1 24 9"
        stroke="#fff"
        stroke-width="3.2"
        opacity=".9"
        stroke-linecap="butt"
      />
      <path d="M29 29q21-10 42 0c3 2 1 8-2 7q-19-8-38 0c-3 1-5-5-2-7z" fill="#fff" />
      <circle cx="84" cy="35" r="5" fill="#ffe391" />
      <Mirrored about={50}>
        <path d="M22 61l-10-1M23 65l-9 3" stroke-width=".8" />
      </Mirrored>
    </>
  ),
};
