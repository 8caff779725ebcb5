import type { ComponentType, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Mood } from "./mood";
import { reducedMotion } from "./motion";
import type { Sound } from "./sound/synth";
import "./avatar.css";

/** A face and a voice. */
export interface Persona {
  /** A line about how it plays. */
  blurb: string;
  /**
   * Draws the inside of a 100 x 100 SVG. Parts with the class `blinks` blink,
   * and those with `gazes` follow the play.
   */
  Face: ComponentType<{ mood: Mood }>;
  say(mood: Mood): Sound;
}

/** A persona under the name that the server gives it. */
export interface Character extends Persona {
  name: string;
}

/** Where to look, from -1 to 1 across and down. */
export interface Gaze {
  x: number;
  y: number;
}

interface Props {
  /** A face with no name is an ornament. */
  character: Persona & { name?: string };
  mood: Mood;
  gaze?: Gaze;
}

const GAZE_REACH = { x: 2.5, y: 2 };
const BLINK = { ms: 260, everyMs: 3500, spreadMs: 2000 };

/** A timer starts each blink, because an endless animation inside an SVG costs work in every frame. */
function useBlinks(face: RefObject<Element | null>): void {
  useEffect(() => {
    const blink = (): void => {
      if (reducedMotion.peek()) return;
      for (const eye of face.current?.querySelectorAll(".blinks") ?? [])
        eye.animate({ scale: ["1 1", "1 0.08", "1 1"] }, { duration: BLINK.ms, easing: "ease-in-out" });
    };
    // Faces side by side do not blink in step.
    const timer = setInterval(blink, BLINK.everyMs + Math.random() * BLINK.spreadMs);
    return () => clearInterval(timer);
  }, [face]);
}

export function Avatar({ character, mood, gaze }: Props): JSX.Element {
  const face = useRef<HTMLDivElement>(null);
  const drawing = useMemo(() => <character.Face mood={mood} />, [character.Face, mood]);
  useBlinks(face);
  // The eyes dart, and only they are restyled: a glide would redraw the whole face in every frame.
  useLayoutEffect(() => {
    for (const pupil of face.current?.querySelectorAll<SVGElement>(".gazes") ?? [])
      pupil.style.translate = gaze ? `${gaze.x * GAZE_REACH.x}px ${gaze.y * GAZE_REACH.y}px` : "";
  }, [drawing, gaze?.x, gaze?.y]);
  return (
    <div class="avatar" ref={face} data-mood={mood}>
      <svg
        viewBox="0 0 100 100"
        role="img"
        aria-hidden={!character.name}
        aria-label={`${character.name}, ${mood}`}
      >
        {drawing}
      </svg>
    </div>
  );
}
