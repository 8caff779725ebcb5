import type { JSX } from "preact";
import type { MedalSet } from "../contract/quest";
import { FLAME } from "./daily";
import { STAR, spokes, times } from "./drawing";

const [GOLD, CREAM, RED, TEAL, NAVY] = ["#ffd23e", "#fff3df", "#e8553f", "#6fdcf0", "#2a2a66"];
const LINE = { stroke: "#32190a", "stroke-width": 2.5 };

function Pawn({ fill, transform }: { fill: string; transform: string }): JSX.Element {
  return (
    <g transform={transform} fill={fill} {...LINE}>
      <path d="M-5-22q0 12-9 16v6h28v-6q-9-4-9-16z" />
      <circle cy="-30" r="10" />
      <path d="M-5-31q0-4 4-5" fill="none" stroke="#fff" />
    </g>
  );
}

function Twinkle({ x, y, size }: Record<"x" | "y" | "size", number>): JSX.Element {
  return <path d={STAR} transform={`translate(${x} ${y}) scale(${size})`} fill={GOLD} />;
}

function Candle({ transform }: { transform: string }): JSX.Element {
  return (
    <g transform={transform}>
      <path d="M-4 0h8v40h-8z" fill={CREAM} {...LINE} stroke-width="1.5" />
      <path d={FLAME} transform="translate(0 -9) scale(.7)" fill={GOLD} />
    </g>
  );
}

/** For a medal that has no picture of its own. */
export function PlainEmblem(): JSX.Element {
  return <Twinkle x={50} y={52} size={3.2} />;
}

/** The medals that belong to no one game. */
export const HOUSE_MEDALS: MedalSet = {
  rim: spokes(72, 49, 46.5),
  metal: ["#fff2b8", "#f0b63c", "#8a5210"],
  ribbon: ["#b8372a", "#ffe9bd"],
  enamel: "#24605a",
  emblems: {
    "first-win": () => (
      <g {...LINE} fill={GOLD}>
        <path d="M32 30H18q0 22 20 24M68 30h14q0 22-20 24" fill="none" stroke={GOLD} stroke-width="5" />
        <path d="M45 58h10l3 16H42z" />
        <path d="M30 22h40q2 38-20 40-22-2-20-40z" />
        <path d="M34 73h32v11H34z" fill="#94582c" />
        <path d="M38 30q0 14 5 21" fill="none" stroke="#fff" stroke-width="3.5" />
      </g>
    ),
    "triple-crown": () => (
      <g {...LINE}>
        <path d="M26 66q-2-30 24-28t24 28z" fill="#a8392a" />
        <path d="M24 68 16 34l20 18 14-28 14 28 20-18-8 34z" fill={GOLD} />
        <rect x="22" y="66" width="56" height="11" rx="4" fill={CREAM} />
        <circle cx="17" cy="32" r="7" fill={RED} />
        <circle cx="50" cy="21" r="8" fill="#ffb45c" />
        <circle cx="83" cy="32" r="7" fill={TEAL} />
      </g>
    ),
    "on-a-roll": () => (
      <>
        <path d="M6 42h18M4 56h14M12 70h16" stroke={CREAM} stroke-width="4" />
        <g transform="translate(57 50) rotate(18)">
          <rect x="-25" y="-25" width="50" height="50" rx="10" fill={CREAM} {...LINE} />
          <path d="M-13-13h0M13-13h0M0 0h0M-13 13h0M13 13h0" stroke={RED} stroke-width="10" />
        </g>
      </>
    ),
    "giant-killer": () => (
      <>
        <path d="M0 78h100v22H0z" fill="#94582c" {...LINE} />
        <Pawn fill="#8f7bcb" transform="translate(44 68) rotate(42) scale(1.4)" />
        <Pawn fill={GOLD} transform="translate(22 78) scale(.75)" />
        <Twinkle x={40} y={22} size={0.8} />
        <Twinkle x={24} y={34} size={0.5} />
      </>
    ),
    regular: () => (
      <g {...LINE}>
        <path d="M28 76v10M72 76v10" stroke="#c4854f" stroke-width="6" />
        <path d="M28 62V34c0-22 44-22 44 0v28z" fill={RED} />
        <path d="M42 32h0M58 32h0M50 42h0" stroke-width="4" />
        <path d="M22 66h56v12H22z" fill="#b8372a" />
        <rect x="28" y="56" width="44" height="12" rx="5" fill="#ff8a70" />
        <path d="M19 78V58c-12-16 16-22 13-4v24zM81 78V58c12-16-16-22-13-4v24z" fill={RED} />
      </g>
    ),
    "good-company": () => (
      <>
        <Pawn fill="#ff8a70" transform="translate(30 80) rotate(8) scale(1.15)" />
        <Pawn fill={TEAL} transform="translate(70 80) rotate(-8) scale(1.15)" />
        <path d="M50 32c-18-11-9-24 0-14 9-10 18 3 0 14z" fill={RED} {...LINE} />
      </>
    ),
    "photo-finish": () => (
      <g {...LINE}>
        <path d="M46 18h8v10h-8zM41 11h18v8H41zM70 26l8 8-5 5-8-8z" fill={GOLD} />
        <circle cx="50" cy="56" r="31" fill={GOLD} />
        <circle cx="50" cy="56" r="25" fill={CREAM} />
        <path d="M50 56V32a24 24 0 0 0-13 4z" fill={RED} stroke="none" />
        <path d="M50 56 39 38M72 56h-4M50 78v-4M28 56h4" />
        <circle cx="50" cy="56" r="2" />
      </g>
    ),
    "full-day": () => (
      <>
        <path d={spokes(24, 42, 28)} transform="translate(50 50)" fill="#ff9a3c" {...LINE} />
        <circle cx="50" cy="50" r="24" fill={GOLD} {...LINE} />
        <path d="M37 47q4-5 8 0M55 47q4-5 8 0M40 57q10 11 20 0" fill="none" {...LINE} />
      </>
    ),
    "week-streak": () => (
      <>
        <circle cx="50" cy="36" r="36" fill={GOLD} opacity=".16" />
        {times(7, (i) => (
          <Candle key={i} transform={`translate(${17 + 11 * i} ${32 + 7 * Math.abs(i - 3)})`} />
        ))}
        <path d="M0 70h100v30H0z" fill="#94582c" {...LINE} />
      </>
    ),
    "month-streak": () => (
      <>
        <path d="M0 0h100v100H0z" fill={NAVY} />
        <path d="M46 16a34 34 0 1 0 36 46 29 29 0 0 1-36-46z" fill="#ffe9a0" {...LINE} />
        <path d="M24 52q4 4 8 0M34 66q6 5 11 2" fill="none" {...LINE} />
        <Twinkle x={67} y={36} size={1.1} />
        <Twinkle x={84} y={46} size={0.5} />
      </>
    ),
    trailblazer: () => (
      <g {...LINE}>
        <path d="M50 90 78 52l34 44z" fill="#6a7fb0" />
        <path d="M-4 100 46 36l48 64z" fill="#93a6d0" />
        <path d="M46 36 32 54l9-2 5 6 5-6 8 2z" fill="#fff" />
        <path d="M36 96q26-8 10-16t2-16" fill="none" stroke={CREAM} stroke-dasharray="1 6" stroke-width="4" />
        <path d="M46 36V12l24 7-24 8" fill={RED} />
      </g>
    ),
    constellation: () => (
      <>
        <path d="M0 0h100v100H0z" fill={NAVY} />
        <path d="M24 32 46 44 74 34 78 64 48 76 46 44" fill="none" stroke={TEAL} stroke-width="2" />
        <Twinkle x={24} y={32} size={1} />
        <Twinkle x={46} y={44} size={1.4} />
        <Twinkle x={74} y={34} size={0.9} />
        <Twinkle x={78} y={64} size={1.1} />
        <Twinkle x={48} y={76} size={0.9} />
        <path d="M20 62h0M54 16h0M30 78h0M62 56h0" stroke="#fff" stroke-width="3" />
      </>
    ),
  },
};
