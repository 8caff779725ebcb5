import type { JSX } from "preact";
import { FABRICS } from "../art/night";
import { Figure, Mirrored } from "../art/pieces";
import { HEART, PawPrint } from "../art/trinkets";

export const WOOD = { light: "#dfa56c", plain: "#c4854f", dark: "#9c6238", line: "#6b3d25" };
export const LINEN = "#fffdfb";
const DYES = ["#f58fab", "#7fcdb0", "#86b4f0", "#ffd45e", "#b79bec"] as const;

/** What is drawn behind the sleeper and in front of it, in a square of 100. */
type Drawing = (dye: string) => readonly [back: JSX.Element, front: JSX.Element];

function Quilt(): JSX.Element {
  return (
    <>
      {[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((i) => (
        <rect
          key={i}
          x={10 + 16 * (i % 5)}
          y={i < 5 ? 63 : 74}
          width="16"
          height="11"
          fill={FABRICS[(i < 5 ? i : i + 2) % 5]}
          stroke="none"
        />
      ))}
      <rect x="10" y="63" width="80" height="22" rx="4" />
      <rect x="8" y="59" width="84" height="7" rx="3.5" fill={LINEN} />
    </>
  );
}

const basket: Drawing = (dye) => [
  <ellipse cx="50" cy="58" rx="42" ry="16" fill={dye} />,
  <>
    <path d="M7 60q2 30 22 31h42q20-1 22-31-43 18-86 0z" fill={WOOD.light} />
    <path d="M14 76q36 12 72 0M22 85q28 6 56 0" stroke={WOOD.dark} stroke-dasharray="7 4" />
    <path d="M7 60q43 18 86 0" stroke-width="9" />
    <path d="M7 60q43 18 86 0" stroke="#f6cf9f" stroke-width="5" />
  </>,
];

const carton: Drawing = (dye) => [
  <path d="M16 60 22 40h56l6 20z" fill={WOOD.dark} />,
  <>
    <path d="M16 60h68v31H16z" fill="#e3b37d" />
    <path d="M16 60 2 48l8-12 12 6zM84 60l14-12-8-12-12 6zM16 60l-5 11h78l-5-11z" fill="#f1cd9d" />
    <path d="M34 81q12-10 24 0-12 10-24 0l-8-5v10z" transform="translate(7)" fill={dye} stroke-width="1.5" />
  </>,
];

const teacup: Drawing = (dye) => [
  <>
    <ellipse cx="48" cy="86" rx="42" ry="7" fill={LINEN} />
    <path d="M82 60c22-4 16 22-6 19" stroke-width="8" />
    <path d="M82 60c22-4 16 22-6 19" stroke={dye} stroke-width="4" />
    <ellipse cx="48" cy="54" rx="38" ry="10" fill={LINEN} />
  </>,
  <>
    <path d="M10 55q38 16 76 0c0 22-14 32-38 32S10 77 10 55z" fill={dye} />
    <path d="M24 69h0M36 77h0M48 70h0M60 77h0M72 69h0" stroke="#fff" stroke-width="6" />
  </>,
];

const cot: Drawing = (dye) => [
  <>
    <path d="M12 30h76M27 30v30M42 30v30M58 30v30M73 30v30" stroke={WOOD.dark} stroke-width="3" />
    <rect x="10" y="58" width="80" height="18" rx="5" fill={dye} />
  </>,
  <Mirrored about={50}>
    <path d="M22 64h5v16h-5zM39 64h5v16h-5z" fill={LINEN} stroke-width="1.5" />
    <path d="M50 62H10v5h40M50 78H10v6h40" fill={LINEN} />
    <rect x="6" y="26" width="7" height="66" rx="3" fill={LINEN} />
    <circle cx="9.5" cy="23" r="5.5" fill={dye} />
  </Mirrored>,
];

const cradle: Drawing = (dye) => [
  <>
    <path d="M12 84q38 18 76 0l-3-5q-35 14-70 0zM30 76l-3 10M70 76l3 10" fill={WOOD.plain} />
    <path d="M92 60C98 24 76 8 54 14l6 46z" fill={dye} />
    <path d="M62 56 72 15M64 58l24-30" stroke="#fff" stroke-dasharray="3 4" />
  </>,
  <>
    <path d="M8 58h84q-2 22-22 22H30Q10 80 8 58z" fill={dye} />
    <path d={`M8 57v4${"a6 6 0 0 0 12 0".repeat(7)}v-4z`} fill={LINEN} stroke-width="1.5" />
  </>,
];

const pram: Drawing = (dye) => [
  <path d="M90 58C94 28 76 14 56 16l4 42zM14 58 6 36H0" fill={dye} />,
  <>
    <path d="M12 57h78q-2 24-24 24H36q-22 0-24-24z" fill={dye} />
    <path d="M18 63h66" stroke="#fff" stroke-dasharray="4 4" />
    <Mirrored about={51}>
      <circle cx="32" cy="83" r="10" fill={LINEN} />
      <path d="M32 74v18M23 83h18M26 77l12 12M38 77 26 89" stroke-width="1" />
    </Mirrored>
  </>,
];

const bedstead: Drawing = (dye) => [
  <>
    <path d="M12 64V30c16 0 20-14 38-14s22 14 38 14v34z" fill={WOOD.plain} />
    <path d={HEART} transform="translate(50 24) scale(.5)" fill={dye} stroke="none" />
    <Mirrored about={50}>
      <rect x="7" y="26" width="8" height="66" rx="3" fill={WOOD.light} />
      <circle cx="11" cy="23" r="5.5" fill={WOOD.light} />
    </Mirrored>
    <rect x="18" y="42" width="64" height="22" rx="8" fill={dye} />
  </>,
  <Quilt />,
];

const brass: Drawing = (dye) => {
  const rails = "M12 90V26M88 90V26M12 36q38-30 76 0M31 25v34M50 21v38M69 25v34";
  return [
    <>
      <path d={rails} stroke-width="7" />
      <path d={rails} stroke="#ffd45e" stroke-width="3.5" />
      <path d="M12 16a5.5 5.5 0 1 0 .1 0M88 16a5.5 5.5 0 1 0 .1 0" fill="#ffd45e" />
      <rect x="18" y="44" width="64" height="20" rx="8" fill={dye} />
    </>,
    <Quilt />,
  ];
};

const armchair: Drawing = (dye) => [
  <>
    <path d="M18 84v8h7l2-8M82 84v8h-7l-2-8" fill={WOOD.dark} />
    <path d="M16 70V34c0-30 68-30 68 0v36z" fill={dye} />
    <path d="M36 24h0M50 21h0M64 24h0" stroke-width="3.5" />
  </>,
  <>
    <rect x="16" y="72" width="68" height="13" rx="4" fill={dye} />
    <rect x="18" y="63" width="64" height="12" rx="6" fill={LINEN} />
    <Mirrored about={50}>
      <path d="M9 84V64c-12-14 14-24 13-4v24z" fill={dye} />
    </Mirrored>
  </>,
];

const trunk: Drawing = (dye) => [
  <>
    <path d="M12 60 16 22q34-14 68 0l4 38z" fill={WOOD.dark} />
    <path d="M19 60 22 27q28-10 56 0l3 33z" fill={dye} stroke="none" />
  </>,
  <>
    <rect x="10" y="60" width="80" height="31" rx="3" fill={WOOD.plain} />
    <path d="M22 60h8v31h-8zM70 60h8v31h-8z" fill={WOOD.dark} />
    <path d="M44 60h12v12q-6 6-12 0z" fill="#ffd45e" />
  </>,
];

const hatbox: Drawing = (dye) => [
  <>
    <circle cx="68" cy="46" r="28" fill={dye} />
    <circle cx="68" cy="46" r="22" stroke="#fff" stroke-dasharray="4 4" />
    <ellipse cx="46" cy="58" rx="37" ry="9" fill="#66539f" />
  </>,
  <>
    <path d="M9 58q37 14 74 0v26q-37 16-74 0z" fill={LINEN} />
    <path d="M18 64v21M32 67v22M60 67v22M74 64v21" stroke={dye} stroke-width="6" stroke-linecap="butt" />
    <PawPrint transform="translate(46 78) scale(.7)" fill={WOOD.dark} />
  </>,
];

const fourPoster: Drawing = (dye) => [
  <>
    <path d="M12 12h76v54H12z" fill="#45357a" />
    <Mirrored about={50}>
      <rect x="6" y="8" width="7" height="85" rx="3" fill={WOOD.dark} />
      <path d="M10 12h26q-4 24-20 34l2 16h-8z" fill={dye} />
    </Mirrored>
    <path d={`M2 4v10${"a8 7 0 0 0 16 0".repeat(6)}V4q-48-10-96 0z`} fill={dye} />
  </>,
  <Quilt />,
];

/** Three kinds for each room, from the kitchen up. */
const BEDS = [
  basket,
  carton,
  teacup,
  cot,
  cradle,
  pram,
  bedstead,
  armchair,
  brass,
  trunk,
  hatbox,
  fourPoster,
];

/** A stop in the house. A grey kitten has it until it is won. */
export function Bed({ index, won }: { index: number; won: boolean }): JSX.Element {
  const draw = BEDS[3 * Math.floor(index / 6) + (index % 3)] ?? basket;
  const [back, front] = draw(DYES[index % DYES.length] ?? LINEN);
  return (
    <svg viewBox="2 2 96 96" aria-hidden="true">
      <ellipse cx="50" cy="90" rx="48" ry="8" fill="#4a2a5a" opacity=".22" />
      <g fill="none" stroke={WOOD.line} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
        {back}
        <Figure
          seat={won ? 0 : 1}
          kind="kitten"
          transform={index % 2 ? "translate(88 11) scale(-.72 .72)" : "translate(12 11) scale(.72)"}
        />
        {front}
      </g>
    </svg>
  );
}
