import type { MedalSet } from "../../../contract/quest";
import { spokes, times } from "../../../progress/drawing";
import plate from "../art/plate.svg";
import { BlobFigure, GLINT } from "./figures";

const LINE = { stroke: "#12062e", "stroke-width": 2.5 };

export const MEDALS: MedalSet = {
  rim: spokes(6, 52),
  metal: ["#f1f4ff", "#aab2dc", "#4d5180"],
  ribbon: ["#5b36c9", "#ff5fd2"],
  enamel: "#251a70",
  emblems: {
    "ataxx-comeback": () => (
      <>
        <ellipse cx="36" cy="84" rx="36" ry="15" fill="#03010c" stroke="#7df3ff" stroke-width="3" />
        <path d="M44 50Q22 66 34 90 60 84 66 62z" fill="#ff8f3d" />
        <path d="M50 54Q38 66 42 77 54 74 60 60z" fill="#ffe9a8" />
        <BlobFigure seat={0} face="eager" x={60} y={40} size={54} />
      </>
    ),
    "ataxx-wipeout": () => (
      <>
        <path d={spokes(20, 50, 28)} transform="translate(50 50)" fill="#ff5fd2" />
        <path d={spokes(20, 30, 42)} transform="translate(50 50)" fill="#ffd84d" />
        <BlobFigure seat={0} face="eager" x={50} y={49} size={58} />
      </>
    ),
    "ataxx-big-bite": () => (
      <>
        {times(7, (i) => (
          <BlobFigure
            key={i}
            seat={1}
            face="frightened"
            x={50 + 35 * Math.sin(i * 0.8976)}
            y={50 - 35 * Math.cos(i * 0.8976)}
            size={27}
          />
        ))}
        <BlobFigure seat={0} face="eager" x={50} y={50} size={50} />
      </>
    ),
    "ataxx-whisker": () => (
      <>
        <path d="M50 66 36 92h28z" fill="#aab2dc" {...LINE} />
        <g transform="rotate(-9 50 66)">
          <BlobFigure seat={0} face="eager" x={29} y={45} size={44} />
          <BlobFigure seat={1} face="frightened" x={73} y={47} size={39} />
          <rect x="8" y="62" width="84" height="7" rx="3" fill="#ffd84d" {...LINE} />
        </g>
      </>
    ),
    "ataxx-no-jumps": () => (
      <>
        <path d="M0 72h100v30H0z" fill="#7a1f8f" />
        <path d="M0 72h100M0 83h100M30 72 16 100M50 72v28M70 72l14 28" stroke="#ff7ad0" stroke-width="2" />
        <BlobFigure seat={0} x={17} y={63} size={24} />
        <BlobFigure seat={0} x={37} y={59} size={35} />
        <BlobFigure seat={0} face="eager" x={67} y={53} size={50} />
        <path d={GLINT} transform="translate(34 25)" fill="#fff" />
      </>
    ),
    "ataxx-wall": () => (
      <>
        <BlobFigure seat={1} face="frightened" x={50} y={35} size={56} />
        {times(7, (i) => (
          <image
            key={i}
            href={plate}
            x={i < 4 ? i * 26 - 2 : i * 26 - 93}
            y={i < 4 ? 50 : 76}
            width="26"
            height="26"
          />
        ))}
      </>
    ),
    "ataxx-champion": () => (
      <>
        <BlobFigure seat={0} face="eager" x={50} y={63} size={68} />
        <path d="M31 40 26 16l14 10L50 9l10 17 14-10-5 24q-19-6-38 0z" fill="#ffd84d" {...LINE} />
        <path d="M50 29h0" stroke="#2cc3ee" stroke-width="7" />
        <path d={GLINT} transform="translate(85 42) scale(.7)" fill="#fff" />
      </>
    ),
  },
};
