import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Mood } from "../../../kit/mood";
import { EXPRESSIONS } from "./expressions";
import { Eye, type EyeStyle, Figure, Mouth, Pair, Shading } from "./features";

const EYE: EyeStyle = {
  rx: 8.5,
  ry: 6.2,
  lid: "#7c1238",
  iris: "#ff8a1d",
  white: "#fff06b",
  slit: true,
  scowl: 17,
  brow: { colour: "#35082a", width: 4.4 },
};

const UPPER_EYE: EyeStyle = { ...EYE, rx: 4.6, ry: 3.6, brow: undefined };

/** He does not smile at rest. */
const MOUTHS: Partial<Record<Mood, string>> = {
  calm: "M-11 4Q-8 -1 0 -1Q8 -1 11 4Q0 3 -11 4Z",
  thinking: "M-10 3Q0 1 10 0",
};

/** A four-eyed warlord. His crest burns higher as he wins, and goes out when he loses. */
export function Karvox({ mood }: { mood: Mood }): JSX.Element {
  const id = useId();
  const { spirit, lean } = EXPRESSIONS[mood];
  const beaten = mood === "lost";
  return (
    <Figure mood={mood}>
      <Shading
        id={`${id}hide`}
        colours={
          mood === "shocked" || beaten ? ["#f0b3bd", "#b85c84", "#5c2258"] : ["#ff8a5c", "#d62b3f", "#66103f"]
        }
      />
      <Shading id={`${id}horn`} colours={["#fffbe8", "#e8cf9c", "#8f6648"]} />
      <Shading id={`${id}iron`} colours={["#8f8cc9", "#45407d", "#1f1a45"]} />
      <path d="M22 78H78L76 96Q50 102 24 96z" fill={`url(#${id}iron)`} />
      <Pair>
        <path d="M8 82L3 66l13 10zM17 77l-1-14 9 12z" fill={`url(#${id}horn)`} />
        <path d="M3 93Q2 74 22 73Q34 75 34 95Q18 98 3 93z" fill={`url(#${id}iron)`} />
        <path d="M4.5 89.500Q18 94 32.5 91" fill="none" stroke="#f0b93f" stroke-width="2" />
      </Pair>
      <path d="M50 88l6 5-6 5.5-6-5.500z" fill={beaten ? "#4b5a66" : "#5dffb0"} />
      <g transform={`rotate(${lean * 0.7} 50 80)`}>
        {beaten ? (
          <path
            d="M50 21q-5-5 0-9t0-9M57 21q4-4 1-8"
            fill="none"
            stroke="#a9a3c9"
            stroke-width="2"
            opacity="0.7"
          />
        ) : (
          <g transform={`translate(50 27) scale(${1 + 0.15 * spirit} ${0.82 + 0.22 * spirit})`}>
            <path
              d="M-12 0Q-18-10-12-18Q-10-13-7-12Q-8-21 1-26Q0-18 6-13Q9-15 10-20Q18-10 12 0z"
              fill="#ff8a1d"
            />
            <path d="M-7 0Q-9-6-5-8Q-3-6-2-8Q-3-13 0-17Q2-9 7-8Q9-4 7 0z" fill="#fff06b" stroke="none" />
          </g>
        )}
        <Pair>
          <path d="M28 43C10 41 3 24 13 5Q15 24 36 28z" fill={`url(#${id}horn)`} />
          <path
            d="M10 26q5 0 7-5M14 34q6-1 8-9M21 40q6-4 7-12"
            fill="none"
            stroke="#8f6648"
            stroke-width="0.9"
          />
          <path
            d="M25 48L8 47l7 6-7 4 8 2-3 6 12-3z"
            fill="#8f1a44"
            transform={`rotate(${12 * spirit} 25 55)`}
          />
        </Pair>
        <path
          d="M50 22C66 22 77 31 77 47L80 68Q79 80 66 85L50 90 34 85Q21 80 20 68L23 47C23 31 34 22 50 22z"
          fill={`url(#${id}hide)`}
        />
        <path d="M50 23l7 5-7 5-7-5zM50 33l5 3.5-5 5-5-5z" fill="#8f1a44" stroke-width="0.8" />
        <path d="M28 35q3-7 11-9" fill="none" stroke="#ffd0b0" stroke-width="1.6" opacity="0.8" />
        <Pair>
          <path d="M24 46Q36 40 48 50Q44 59 34 58Q26 56 24 46z" fill="#4a0a32" opacity="0.45" stroke="none" />
          <path d="M23 61l7 2M23 65l5 1.500M42 85l2-3" fill="none" stroke="#66103f" stroke-width="1" />
          <path d="M48 61q-4 0-4-3.500q3 0 4 3.500z" fill="#35082a" stroke-width="0.9" />
        </Pair>
        <path
          d="M70 33l-6 29M65.5 37l6 1.500M62.5 58l5 1.5"
          fill="none"
          stroke="#ffb3a1"
          stroke-width="1.1"
        />
        <Eye mood={mood} x={38.5} y={34} style={UPPER_EYE} />
        <Eye mood={mood} x={61.5} y={34} style={UPPER_EYE} />
        <Eye mood={mood} x={36.5} y={50} style={EYE} />
        <Eye mood={mood} x={63.5} y={50} style={EYE} />
        <Mouth mood={mood} y={70} wide={1.55} tall={1.25} teeth="fangs" shape={MOUTHS[mood]} />
        <Pair>
          <path d="M29 78Q23 70 27 60Q29 69 35 75Q34 80 29 78z" fill={`url(#${id}horn)`} />
        </Pair>
      </g>
    </Figure>
  );
}
