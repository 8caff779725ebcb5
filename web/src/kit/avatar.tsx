import type { ComponentType, JSX } from "preact";
import type { Mood } from "./mood";
import type { Sound } from "./sound/synth";
import "./avatar.css";

/** An opponent with a face and a voice. */
export interface Character {
  name: string;
  /** A line about how it plays. */
  blurb: string;
  /**
   * Draws the inside of a 100 x 100 SVG. Parts with the class `blinks` blink,
   * `gazes` follow the play, and `breathes` rise and fall.
   */
  Face: ComponentType<{ mood: Mood }>;
  say(mood: Mood): Sound;
}

/** Where to look, from -1 to 1 across and down. */
export interface Gaze {
  x: number;
  y: number;
}

interface Props {
  character: Character;
  mood: Mood;
  gaze?: Gaze;
}

export function Avatar({ character, mood, gaze }: Props): JSX.Element {
  return (
    <div
      class="avatar"
      data-mood={mood}
      style={{ "--gaze-x": `${gaze?.x ?? 0}`, "--gaze-y": `${gaze?.y ?? 0}` }}
    >
      <svg viewBox="0 0 100 100" role="img" aria-label={`${character.name}, ${mood}`}>
        <character.Face mood={mood} />
      </svg>
    </div>
  );
}
