import type { JSX } from "preact";
import type { Mood } from "../../../kit/mood";
import { HEART, SPARKLE } from "../art/trinkets";
import { EXPRESSIONS } from "./expressions";

/** What sets one character's eyes and mouth apart from another's. */
export interface Looks {
  iris: string;
  eyelid: string;
  /** The colour of brows, closed eyes and a closed mouth. */
  line: string;
  eyeRadius: number;
  /** How far the lids are usually down, from 0 to 1, and how they slope. */
  lids: number;
  slope: number;
  browWidth: number;
  /** The width of a pupil, as a share of its height. */
  pupil: number;
  fangs?: boolean;
}

interface Props {
  looks: Looks;
  mood: Mood;
}

const DARK = "#2a1c2b";
const TEAR = "#8fd4ff";

/** The part of an eye that a lid covers. */
function lidPath(radius: number, down: number): string {
  const y = radius * (2 * down - 1);
  const x = Math.sqrt(radius ** 2 - y ** 2);
  return `M${-x} ${y}A${radius} ${radius} 0 ${down > 0.5 ? 1 : 0} 1 ${x} ${y}z`;
}

function OpenEye({ looks, mood, slope }: Props & { slope: number }): JSX.Element {
  const { eyes, lids = looks.lids } = EXPRESSIONS[mood];
  const radius = looks.eyeRadius * (eyes === "wide" ? 1.18 : 1);
  const pupil = radius * (eyes === "wide" ? 0.24 : eyes === "pleading" ? 0.74 : 0.64);
  const round = eyes === "wide" || eyes === "pleading";
  return (
    <g class="blinks" stroke={DARK} stroke-width="1.2">
      <circle r={radius} fill={eyes === "wide" ? "#fff" : looks.iris} />
      <g
        class={eyes === "open" ? "gazes" : undefined}
        transform={eyes === "upward" ? "translate(2.2 -1.6)" : undefined}
        stroke="none"
      >
        <ellipse rx={pupil * (round ? 1 : looks.pupil)} ry={pupil} fill={DARK} />
        <circle cx={-radius * 0.26} cy={-radius * 0.26} r={radius * 0.25} fill="#fff" />
        <circle
          cx={radius * 0.28}
          cy={radius * 0.32}
          r={radius * (eyes === "pleading" ? 0.2 : 0.11)}
          fill="#fff"
        />
      </g>
      {lids > 0 && <path d={lidPath(radius, lids)} transform={`rotate(${slope})`} fill={looks.eyelid} />}
    </g>
  );
}

function Eye(props: Props & { slope: number }): JSX.Element {
  switch (EXPRESSIONS[props.mood].eyes) {
    case "smiling":
      return <path d="M-6.5 2q6.5-9 13 0" stroke-width="2.4" />;
    case "starry":
      return (
        <path
          d="M0-9l2.8 5.4 6 .9-4.4 4.3 1 6L0 4.8l-5.4 2.8 1-6-4.4-4.3 6-.9z"
          fill="#ffd75e"
          stroke="#8a4f08"
          stroke-width="1.1"
        />
      );
    case "weeping":
      return (
        <>
          <path
            d="M-3.5 3h6q2 9 1 17-4 4-8 0-1-8 1-17z"
            fill={TEAR}
            stroke="#4b9bd6"
            stroke-width=".7"
            opacity=".9"
          />
          <path d="M-7 0q7 6 14 0" transform={`rotate(${props.slope / 2})`} stroke-width="2.4" />
        </>
      );
    default:
      return <OpenEye {...props} />;
  }
}

export function Eyes({ looks, mood }: Props): JSX.Element {
  const { slope, brows } = EXPRESSIONS[mood];
  return (
    <g stroke={looks.line}>
      {brows.map((raised, i) => {
        const side = i === 0 ? 1 : -1;
        const turn = side * (slope < 0 ? slope : Math.max(slope, looks.slope));
        return (
          <g key={side} transform={`translate(${50 - 13 * side} 51)`}>
            <Eye looks={looks} mood={mood} slope={turn} />
            <path
              d="M-4.5 0q4.5-2.2 9 0"
              transform={`translate(0 ${-looks.eyeRadius - 2.6 - raised}) rotate(${turn})`}
              stroke-width={looks.browWidth}
            />
          </g>
        );
      })}
    </g>
  );
}

const LIPS = "M-8 1.5q4 4.5 8-1.5q4 6 8 1.5";
const INSIDE = { fill: "#7d2442", stroke: DARK, "stroke-width": 1.2 };
const TONGUE = { fill: "#ff8fa6", stroke: "none" };

const MOUTHS: Readonly<Record<Mood, () => JSX.Element>> = {
  calm: () => <path d={LIPS} />,
  thinking: () => <path d="M0 0v2.5M-6 4.5q5-3 9-.5" />,
  pleased: () => (
    <>
      <path d="M-4.5 3.3Q-2 3 0 0q2 3 4.5 3.3c0 8-9 8-9 0z" {...INSIDE} fill="#ff8fa6" />
      <path d={LIPS} />
    </>
  ),
  gloating: () => (
    <>
      <path d="M-12 0Q0 5 14-3 11 9 1 9-8 9-12 0z" {...INSIDE} fill="#fff" />
      <path d="M-6 1.8v5M0 2v7M6 1v7" stroke={DARK} stroke-width=".7" />
    </>
  ),
  worried: () => <path d="M0 0v2M-8 6q2-3.5 4-1t4-1q2 3.5 4 1t4 1" />,
  shocked: () => (
    <>
      <ellipse cy="7" rx="5" ry="6.5" {...INSIDE} />
      <ellipse cy="10.3" rx="3.2" ry="2.4" {...TONGUE} />
    </>
  ),
  won: () => (
    <>
      <path d="M-11 0q6 3 11 0 5 3 11 0c0 17-22 17-22 0z" {...INSIDE} />
      <path d="M-6 10q6-7 12 0-6 4.5-12 0z" {...TONGUE} />
    </>
  ),
  lost: () => <path d="M-7.5 9c0-9 15-9 15 0Q0 6-7.5 9z" {...INSIDE} />,
};

export function Mouth({ looks, mood }: Props): JSX.Element {
  const Shape = MOUTHS[mood];
  const fanged = looks.fangs && (mood === "calm" || mood === "pleased" || mood === "won");
  return (
    <g transform="translate(50 64)" stroke={looks.line} stroke-width="1.5">
      <Shape />
      {fanged && <path d="M-7.5 2.5l1.5 4.5 1.8-4zM7.5 2.5L6 7 4.2 3z" fill="#fff" stroke="none" />}
    </g>
  );
}

function Charm({ d, at, fill }: { d: string; at: string; fill: string }): JSX.Element {
  return <path d={d} transform={at} fill={fill} stroke={DARK} stroke-width="1.2" />;
}

const DROP = "M0-10q8 10 6 15a6.5 6.5 0 0 1-12 0q-2-5 6-15z";

/** What floats about a head in each mood. */
export const AURAS: Readonly<Record<Mood, () => JSX.Element | null>> = {
  calm: () => null,
  thinking: () => (
    <g fill="#fff" stroke="#7a67b8" stroke-width=".9">
      <circle cx="85" cy="35" r="1.6" />
      <circle cx="89" cy="28" r="2.6" />
      <circle cx="88" cy="13" r="10" />
      <path d="M84.5 10.5c0-5 7.5-5 7.5-.5 0 3-4 2.5-4 5.5M88 19v.1" fill="none" stroke-width="2" />
    </g>
  ),
  pleased: () => (
    <>
      <Charm d={HEART} at="translate(89 22) rotate(18) scale(.7)" fill="#ff7f9d" />
      <Charm d={HEART} at="translate(9 34) rotate(-18) scale(.45)" fill="#ff7f9d" />
    </>
  ),
  gloating: () => <Charm d={SPARKLE} at="translate(69 63) scale(.6)" fill="#fff" />,
  worried: () => <Charm d={DROP} at="translate(77 38) rotate(-12) scale(.65)" fill={TEAR} />,
  shocked: () => (
    <path
      d="M4 20l7 6M2 34l8 2M96 20l-7 6M98 34l-8 2M12 7l4 8M88 7l-4 8"
      stroke="#e0365f"
      stroke-width="2.6"
    />
  ),
  won: () => (
    <>
      <Charm d={SPARKLE} at="translate(10 20) scale(.85)" fill="#ffd75e" />
      <Charm d={SPARKLE} at="translate(90 15) scale(.7)" fill="#ffd75e" />
      <Charm d={SPARKLE} at="translate(91 83) scale(.55)" fill="#ff9fbb" />
      <Charm d={SPARKLE} at="translate(8 83) scale(.5)" fill="#9fe3d6" />
    </>
  ),
  lost: () => (
    <>
      <path
        d="M78 17a5 5 0 0 1 1-10 7 7 0 0 1 13 0 5 5 0 0 1 1 10z"
        fill="#9aa0bd"
        stroke={DARK}
        stroke-width=".9"
      />
      <path d="M81 20l-1 4M87 20l-1 6M93 20l-1 4" stroke="#4b9bd6" stroke-width="1.5" />
    </>
  ),
};
