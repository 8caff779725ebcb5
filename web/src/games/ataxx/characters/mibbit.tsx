import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Mood } from "../../../kit/mood";
import { EXPRESSIONS } from "./expressions";
import { Eye, type EyeStyle, Figure, Mouth, Pair, Shading } from "./features";

const EYE: EyeStyle = {
  rx: 9.5,
  ry: 10.5,
  lid: "#8fdc4e",
  iris: "#8a4be0",
  brow: { colour: "#2c7a35", width: 1.8 },
};

/** A hatchling in its first saucer. Its antennae and ears perk up and droop. */
export function Mibbit({ mood }: { mood: Mood }): JSX.Element {
  const id = useId();
  const { spirit, lean } = EXPRESSIONS[mood];
  const tip = { x: 29 + 6 * spirit, y: 13 - (spirit < 0 ? 13 : 5) * spirit };
  const pawY = mood === "won" || mood === "shocked" ? 64 : 78;
  return (
    <Figure mood={mood}>
      <Shading id={`${id}skin`} colours={["#e2ff9a", "#9be552", "#3da548"]} />
      <Shading id={`${id}hull`} colours={["#ffffff", "#b9c0e6", "#5b5fa0"]} />
      <ellipse cx="50" cy="94" rx="20" ry="5" fill="#7df3ff" opacity="0.4" stroke="none" />
      <ellipse cx="50" cy="78" rx="33" ry="6" fill="#3a3478" />
      <g transform={`rotate(${lean} 50 78)`}>
        <Pair>
          <path d={`M42 30Q42 ${10 - 3 * spirit} ${tip.x} ${tip.y}`} fill="none" stroke-width="4.2" />
          <path
            d={`M42 30Q42 ${10 - 3 * spirit} ${tip.x} ${tip.y}`}
            fill="none"
            stroke="#9be552"
            stroke-width="1.8"
          />
          <circle cx={tip.x} cy={tip.y} r="7.5" fill="#ffe95e" opacity={0.22 + 0.2 * spirit} stroke="none" />
          <circle cx={tip.x} cy={tip.y} r="4.2" fill={spirit < -0.5 ? "#b7a861" : "#ffe95e"} />
          <circle cx={tip.x - 1.3} cy={tip.y - 1.3} r="1.2" fill="#fff" stroke="none" />
          <g transform={`rotate(${22 * spirit} 23 52)`}>
            <path d="M24 45Q13 40 4 43Q6 58 23 60z" fill="#7ed04b" />
            <path d="M20 49Q14 46 9 46.500Q12 54 20 56z" fill="#ff9db4" stroke="none" />
          </g>
        </Pair>
        <path
          d="M50 25C70 25 81 39 82 56C83 74 68 82 50 82S17 74 18 56C19 39 30 25 50 25z"
          fill={`url(#${id}skin)`}
        />
        <g stroke="none">
          <path d="M78 52C80 70 68 77 56 79C74 79 83 68 78 52z" fill="#c8ffb0" opacity="0.7" />
          <ellipse
            cx="34"
            cy="32.5"
            rx="6"
            ry="2.4"
            transform="rotate(-28 34 32.5)"
            fill="#fff"
            opacity="0.8"
          />
          <path
            d="M52 29a2.6 2 0 1 0 .1 0M58.5 29.500a1.6 1.3 0 1 0 .1 0M55.5 34.500a1.3 1 0 1 0 .1 0"
            fill="#5cb945"
          />
          <Pair>
            <ellipse cx="27" cy="64" rx="5.5" ry="3.4" fill="#ff8fa8" opacity="0.8" />
            <circle cx="48.3" cy="60" r="0.7" fill="#2c7a35" />
          </Pair>
        </g>
        <Eye mood={mood} x={36.5} y={51} style={EYE} />
        <Eye mood={mood} x={63.5} y={51} style={EYE} />
        <Mouth mood={mood} y={67} wide={0.9} tall={0.9} teeth="buck" />
      </g>
      <path d="M17 77Q50 87 83 77Q94 80 94 84C90 96 10 96 6 84Q6 80 17 77z" fill={`url(#${id}hull)`} />
      <path d="M7 85C20 93 80 93 93 85C86 98 14 98 7 85z" fill="#ff5f8f" />
      <Pair>
        <ellipse cx="17" cy="83.5" rx="2.6" ry="1.7" fill="#ffe95e" stroke-width="0.7" />
        <ellipse cx="41" cy="86.5" rx="2.8" ry="1.9" fill="#7df3ff" stroke-width="0.7" />
        <path d={`M${pawY / 2 - 16} ${pawY + 2}q0-7 6-7t6 7q-1 3-4 1q-2 3-4 0q-3 2-4-1z`} fill="#a9ec62" />
      </Pair>
    </Figure>
  );
}
