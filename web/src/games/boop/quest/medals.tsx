import type { MedalSet } from "../../../contract/quest";
import { spokes, times } from "../../../progress/drawing";
import { Figure, Head } from "../art/pieces";
import { HEART, PawPrint, SPARKLE } from "../art/trinkets";
import { WOOD } from "./beds";

const LINE = { stroke: WOOD.line, "stroke-width": 2.5 };
const QUILT = <path d="M0 74q50-10 100 0v26H0z" fill="#8f7bcb" stroke="#45357a" stroke-width="2" />;

export const MEDALS: MedalSet = {
  rim: spokes(60, 49, 47.5, 43, 47.5),
  metal: ["#ffe3ea", "#f58fab", "#a32a55"],
  ribbon: ["#7fcdb0", "#fffdfb"],
  enamel: "#c3dcfa",
  emblems: {
    "boop-eight-cats": () => (
      <>
        {times(8, (i) => (
          <g
            key={i}
            transform={`translate(${50 + 33 * Math.sin((i * Math.PI) / 4)} ${53 - 33 * Math.cos((i * Math.PI) / 4)}) scale(.5)`}
          >
            <Head seat={0} kind="cat" />
          </g>
        ))}
        <path d={HEART} transform="translate(50 51) scale(1.5)" fill="#f2647f" />
      </>
    ),
    "boop-clean-sweep": () => (
      <>
        {[-62, 0, 62].map((angle) => (
          <g key={angle} transform={`rotate(${angle} 50 60) translate(50 27) scale(.68)`}>
            <Head seat={1} kind="kitten" startled />
          </g>
        ))}
        <path d={spokes(16, 27, 18)} transform="translate(50 72)" fill="#fff2c4" />
        <PawPrint transform="translate(50 72) scale(1.7)" fill="#e8802a" />
      </>
    ),
    "boop-no-cats": () => (
      <>
        <Figure seat={1} kind="kitten" transform="translate(3 3) scale(.9)" />
        {QUILT}
        <path d="M10 81q40-8 80 0" fill="none" stroke="#fff" stroke-width="2" stroke-dasharray="4" />
        <path d="M46 14h8l-8 9h8M62 14h11l-11 12h11" fill="none" stroke="#45357a" stroke-width="3" />
      </>
    ),
    "boop-quick": () => (
      <>
        <path d="M4 40h22M2 54h18M10 68h18" stroke="#fff" stroke-width="5" />
        <path d="M58 2 34 40h16L40 98l40-60H62L76 6z" fill="#ffd45e" {...LINE} />
        <g transform="translate(56 56) rotate(14) scale(1.15)">
          <Head seat={0} kind="cat" />
        </g>
      </>
    ),
    "boop-comeback": () => (
      <>
        <g transform="translate(50 54) scale(1.4)">
          <Head seat={0} kind="cat" />
        </g>
        {QUILT}
        <path
          d="M18 76c-2-16 20-16 18-2-2 9-16 10-18 2zM82 76c2-16-20-16-18-2 2 9 16 10 18 2z"
          fill="#fff0d6"
          {...LINE}
        />
        <path d="M24 74v6M30 74v6M70 74v6M76 74v6" {...LINE} stroke-width="1.5" />
      </>
    ),
    "boop-champion": () => (
      <>
        <g transform="translate(50 63) scale(1.4)">
          <Head seat={0} kind="cat" />
        </g>
        <path d="M36 41 32 18l11 9 7-15 7 15 11-9-4 23q-14-4-28 0z" fill="#ffd45e" {...LINE} />
        <path d={SPARKLE} transform="translate(86 36) scale(.6)" fill="#fff" />
      </>
    ),
  },
};
