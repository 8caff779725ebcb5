import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Mood } from "../../../kit/mood";
import { EXPRESSIONS } from "./expressions";
import { Eye, type EyeStyle, Figure, Mouth, Pair, Shading } from "./features";

const EYE: EyeStyle = {
  rx: 7,
  ry: 6.2,
  lid: "#3f9fc4",
  iris: "#f08a1d",
  white: "#fffbe0",
  scowl: 8,
  brow: { colour: "#f4f1ff", width: 2.8 },
};
const MAGNIFIED: EyeStyle = { ...EYE, rx: 8, ry: 7.6 };

/** A professor who keeps his brain under glass. It sparks as he thinks, and a shock costs him his monocle. */
export function Zenk({ mood }: { mood: Mood }): JSX.Element {
  const id = useId();
  const { spirit, lean } = EXPRESSIONS[mood];
  const lit = mood === "thinking" || mood === "won";
  const dropped = mood === "shocked" || mood === "lost";
  const brain = lit
    ? ["#fffbd6", "#ffc47a", "#f0708e"]
    : mood === "lost"
      ? ["#d9cfe6", "#a893bd", "#6f5a94"]
      : ["#ffdbe8", "#ff8fba", "#c7468f"];
  return (
    <Figure mood={mood}>
      <Shading id={`${id}skin`} colours={["#c2f7f5", "#62c6dc", "#2b6fae"]} />
      <Shading id={`${id}brain`} colours={brain} />
      <Shading id={`${id}brass`} colours={["#fff3b8", "#f0b93f", "#a8641c"]} />
      <Pair>
        <path d="M44 90Q20 84 8 58Q24 62 40 72z" fill="#7a35c9" />
        <path d="M38 84Q22 79 14 63Q26 67 38 74z" fill="#3d1778" stroke="none" />
      </Pair>
      <path d="M15 95Q19 83 40 81H60Q81 83 85 95Q50 102 15 95z" fill="#ece9ff" />
      <path d="M39 81l11 17 11-17z" fill="#3d1778" />
      <Pair>
        <path d="M39 81l-6 6 5 2-2 3 12 6" fill="none" stroke-width="0.9" />
        <path d="M50 91l-8-4v8z" fill="#ff5f6e" stroke-width="0.9" />
      </Pair>
      <circle cx="50" cy="91" r="2" fill="#ffd84d" stroke-width="0.9" />
      <g transform={`rotate(${lean * 0.8} 50 80)`}>
        <Pair>
          <path d="M28 48L11 41Q13 57 29 61z" fill="#4fb2d2" transform={`rotate(${14 * spirit} 28 54)`} />
        </Pair>
        <path d="M24 38H76C77 58 70 66 64 75Q58 87 50 87T36 75C30 66 23 58 24 38z" fill={`url(#${id}skin)`} />
        <path d="M25 40H75v4Q50 50 25 44z" fill="#1c4f8f" opacity="0.3" stroke="none" />
        <path
          d="M21 37C17 12 34 2.5 50 2.500S83 12 79 37z"
          fill="#9fe8ff"
          fill-opacity="0.25"
          stroke="#c9f3ff"
          stroke-width="1"
        />
        <path
          d="M27 37q-6-6 0-12q-1-9 8-10q4-8 15-5q11-3 15 5q9 1 8 10q6 6 0 12z"
          fill={`url(#${id}brain)`}
        />
        <Pair>
          <path
            d="M50 10v27M35 15q-1 5 4 6M44 14q3 4 0 7M27 25q4-2 7 2M38 26q4-3 7 1q0 3-3 4M30 33q4-3 7 1"
            fill="none"
            stroke="#96286e"
            stroke-width="1"
          />
          {lit && <path d="M34 20l-5-2 2-4-5-2M44 13l-3-4 3-1-2-3" fill="none" stroke="#fff56b" />}
        </Pair>
        <path d="M24.5 26Q26 12 38 7.5" fill="none" stroke="#fff" stroke-width="2" opacity="0.85" />
        {mood === "lost" && (
          <path d="M66 6l-4 7 5 3-5 8M67 16l6 1" fill="none" stroke="#fff" stroke-width="0.9" />
        )}
        <path d="M20 34Q50 39 80 34q2 3 0 6Q50 45 20 40q-2-3 0-6z" fill={`url(#${id}brass)`} />
        <path
          d="M26 38h0M38 39.200h0M50 39.600h0M62 39.200h0M74 38h0"
          stroke={lit ? "#fff" : "#7a3f12"}
          stroke-width="2"
        />
        <Pair>
          <path d="M31 62q2 5 6 7M48.5 63l.5 2" fill="none" stroke="#23609c" stroke-width="1" />
        </Pair>
        <Eye mood={mood} x={38} y={56} style={EYE} />
        <Eye mood={mood} x={62} y={56} style={dropped ? EYE : MAGNIFIED} />
        <Mouth mood={mood} y={74} wide={0.8} tall={0.85} teeth="even" />
        <Pair>
          <path
            d="M50 67Q44 65 39 68T30 66q-1 7 8 6.500T50 69z"
            fill="#f4f1ff"
            stroke-width="0.9"
            transform={`rotate(${(spirit < 0 ? 26 : 10) * spirit} 50 68)`}
          />
        </Pair>
        <g fill="none" stroke="#ffd84d">
          <path
            d={dropped ? "M76 42q8 12 5 24" : "M71 60q9 6 5-18"}
            stroke-width="0.8"
            stroke-dasharray="1 1.4"
          />
          <circle
            cx={dropped ? 81 : 62}
            cy={dropped ? 74 : 56}
            r={dropped ? 8 : 9.4}
            stroke-width="1.7"
            fill="#fff"
            fill-opacity="0.14"
          />
        </g>
      </g>
    </Figure>
  );
}
