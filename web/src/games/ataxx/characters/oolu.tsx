import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Mood } from "../../../kit/mood";
import { EXPRESSIONS } from "./expressions";
import { Eye, type EyeStyle, Figure, Mouth, Pair, Shading } from "./features";

const EYE: EyeStyle = {
  rx: 8,
  ry: 8,
  lid: "#b567ea",
  iris: "#0fb5ae",
  brow: { colour: "#6a2aa8", width: 1.3 },
};
const THIRD_EYE: EyeStyle = { rx: 5.5, ry: 6, lid: "#b567ea", iris: "#ffae2b" };

const HUES = {
  usual: ["#ffe3fb", "#f394ec", "#9448dc"],
  flushed: ["#fff0e0", "#ff8fc4", "#d63fae"],
  pale: ["#eef0ff", "#b3aef5", "#6a63d6"],
};

function Tentacle({ path, colour, width }: { path: string; colour: string; width: number }): JSX.Element {
  return (
    <g fill="none">
      <path d={path} stroke-width={width + 2.4} />
      <path d={path} stroke={colour} stroke-width={width} />
      <path d={path} stroke="#fff" stroke-width={width / 3} stroke-dasharray="0 4" opacity="0.8" />
    </g>
  );
}

/** A three-eyed drifter of the nebulae, who changes colour with her feelings. */
export function Oolu({ mood }: { mood: Mood }): JSX.Element {
  const id = useId();
  const { spirit, lean } = EXPRESSIONS[mood];
  const hue = spirit < 0 || mood === "shocked" ? HUES.pale : spirit > 0.5 ? HUES.flushed : HUES.usual;
  const wave = 13 * spirit;
  return (
    <Figure mood={mood}>
      <Shading id={`${id}bell`} colours={hue} />
      <circle cx="50" cy="42" r="40" fill={hue[1]} opacity="0.14" stroke="none" />
      <Pair>
        <Tentacle
          path={`M28 66C26 ${84 - wave / 2} 12 ${90 - wave} 7 ${81 - wave}q-2-7 4-7`}
          colour="#62e3da"
          width={4}
        />
        <Tentacle path={`M37 68C41 80 29 82 30 89q1 7 ${-7 - 3 * spirit} 5`} colour="#c77bf2" width={4.6} />
        <Tentacle path="M46 68C42 78 49 82 45 89q-3 6-6 6" colour="#ffa9e6" width={3.6} />
      </Pair>
      <g transform={`rotate(${lean} 50 60)`}>
        <Pair>
          <path d="M50 60H17q-8 7-2 11q4 2 7-1q3 7 10 3q4 6 10 2q3 3 8 3z" fill="#62e3da" stroke="none" />
          <path
            d="M17 60q-8 7-2 11q4 2 7-1q3 7 10 3q4 6 10 2q3 3 8 3M22 70l2-5M32 73l1-5M42 75v-5"
            fill="none"
          />
          <g transform={`rotate(${12 * spirit} 44 16)`}>
            <path d="M44 16Q33 14 31 5Q42 4 47 14z" fill="#62e3da" />
          </g>
        </Pair>
        <path d="M45 14Q44 6 50 1.500Q56 6 55 14z" fill="#a5fff2" />
        <path
          d="M50 11C73 11 86 31 86 53C86 67 70 71 50 71S14 67 14 53C14 31 27 11 50 11z"
          fill={`url(#${id}bell)`}
        />
        <g stroke="none" fill="#fff">
          <path d="M21 37Q26 20 41 16Q30 25 25 38z" opacity="0.8" />
          <path d="M82 46C84 62 72 67 60 68C74 64 81 59 82 46z" opacity="0.45" />
          <path
            d="M64 19a3 2.2 30 1 0 .1 0M72 26a2 1.6 30 1 0 .1 0M65 26a1.2 1 0 1 0 .1 0M77 33a1.2 1 0 1 0 .1 0"
            opacity="0.55"
          />
          <Pair>
            <ellipse cx="25" cy="56" rx="5" ry="2.8" fill="#ff5fa8" opacity="0.55" />
            <path d="M22 55a.7.7 0 1 0 .1 0M25 56.500a.7.7 0 1 0 .1 0M27.5 54.500a.7.7 0 1 0 .1 0" />
          </Pair>
        </g>
        <Pair>
          <path d="M27.5 43l-4-2M28.5 40.500l-3-3.2" fill="none" />
        </Pair>
        <Eye mood={mood} x={50} y={28} style={THIRD_EYE} />
        <Eye mood={mood} x={35} y={45} style={EYE} />
        <Eye mood={mood} x={65} y={45} style={EYE} />
        <Mouth mood={mood} y={58} wide={0.85} tall={0.9} teeth="none" />
      </g>
    </Figure>
  );
}
