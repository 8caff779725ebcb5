import type { ComponentChildren, JSX } from "preact";
import type { Persona } from "../../../kit/avatar";
import type { Mood } from "../../../kit/mood";
import { phrase, type Voice } from "../../../kit/sound/voice";
import { Mirrored } from "../art/pieces";
import { PawPrint } from "../art/trinkets";
import { EXPRESSIONS } from "./expressions";
import { AURAS, Eyes, type Looks, Mouth } from "./features";

/** A character in parts, back to front. The eyes are at 37 and 63 across and 51 down, the mouth at 64. */
export interface Sitter {
  blurb: string;
  voice: Voice;
  looks: Looks;
  outline: string;
  paw: string;
  cloth: string;
  Body(): JSX.Element;
  /** The left ear, which turns about its base at 32, 36. */
  Ear(): JSX.Element;
  Head(): JSX.Element;
  /** Hats, spectacles and whiskers. */
  Finery(): JSX.Element;
}

/** Shoulders that end at the hoop. */
export const SHOULDERS = "M17 82q8-13 33-13t33 13a46 46 0 0 1-66 0z";

/** Cloth in an embroidery hoop, whose rim covers the hem of what is sewn on it. */
function Hoop({ cloth, children }: { cloth: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <circle cx="50" cy="50" r="46" fill={cloth} stroke="none" />
      <circle
        cx="50"
        cy="50"
        r="41.5"
        stroke="#fff"
        stroke-width=".9"
        stroke-dasharray="2.5 2.7"
        opacity=".75"
      />
      {children}
      <circle cx="50" cy="50" r="46.5" stroke="#8a5a33" stroke-width="4.4" />
      <circle cx="50" cy="50" r="46.5" stroke="#e8bb82" stroke-width="2.8" />
    </>
  );
}

function Portrait({ sitter, mood }: { sitter: Sitter; mood: Mood }): JSX.Element {
  const { Body, Ear, Head, Finery, looks } = sitter;
  const { ears, tilt, paws } = EXPRESSIONS[mood];
  const Aura = AURAS[mood];
  return (
    <g fill="none" stroke={sitter.outline} stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
      <Hoop cloth={sitter.cloth}>
        <Body />
      </Hoop>
      <g transform={`rotate(${tilt} 50 70)`}>
        <Mirrored about={50}>
          <g transform={`rotate(${-ears} 32 38)`}>
            <Ear />
          </g>
        </Mirrored>
        <Head />
        <Eyes looks={looks} mood={mood} />
        <Mouth looks={looks} mood={mood} />
        <Finery />
      </g>
      {paws.map(([x, y, turn]) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${turn})`}>
          <rect x="-6.5" y="-7" width="13" height="15.5" rx="6.5" fill={sitter.paw} />
          <PawPrint transform="scale(.42)" fill="#f58fa6" />
        </g>
      ))}
      <Aura />
    </g>
  );
}

export function personaOf(sitter: Sitter): Persona {
  return {
    blurb: sitter.blurb,
    Face: ({ mood }) => <Portrait sitter={sitter} mood={mood} />,
    say: (mood) => phrase(sitter.voice, mood),
  };
}

export function CatNose({ fill }: { fill: string }): JSX.Element {
  return <path d="M46.8 59.5q3.2-1.2 6.4 0-.7 3-3.2 4-2.5-1-3.2-4z" fill={fill} stroke-width=".9" />;
}

export function Cheeks({ fill }: { fill: string }): JSX.Element {
  return (
    <Mirrored about={50}>
      <ellipse cx="29" cy="62.5" rx="5.5" ry="3.3" fill={fill} stroke="none" opacity=".75" />
    </Mirrored>
  );
}
