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
  /** Moods to keep drawn out of sight, so that changing to one in the middle of a move costs no frame. */
  ready?: readonly Mood[];
  gaze?: Gaze;
}

const SHOWN = "[data-shown=true]";
const GAZE_REACH = { x: 2.5, y: 2 };
const BLINK = { ms: 260, everyMs: 3500, spreadMs: 2000 };

/** A timer starts each blink, because an animation inside an SVG costs work in every frame. Eyes that follow a move stay open. */
function useBlinks(face: RefObject<Element | null>, gaze: Gaze | undefined): void {
  useEffect(() => {
    const blink = (): void => {
      if (reducedMotion.peek()) return;
      for (const eye of face.current?.querySelectorAll(`${SHOWN} .blinks`) ?? [])
        eye.animate({ scale: ["1 1", "1 0.08", "1 1"] }, { duration: BLINK.ms, easing: "ease-in-out" });
    };
    // Faces side by side do not blink in step.
    const timer = setInterval(blink, BLINK.everyMs + Math.random() * BLINK.spreadMs);
    return () => clearInterval(timer);
  }, [face, gaze]);
}

function Portrait({
  character,
  mood,
  shown,
}: Pick<Props, "character" | "mood"> & { shown: boolean }): JSX.Element {
  const drawing = useMemo(() => <character.Face mood={mood} />, [character.Face, mood]);
  return (
    <svg
      viewBox="0 0 100 100"
      role="img"
      data-shown={shown}
      aria-hidden={!shown || !character.name}
      aria-label={shown ? `${character.name}, ${mood}` : undefined}
    >
      {drawing}
    </svg>
  );
}

export function Avatar({ character, mood, ready = [], gaze }: Props): JSX.Element {
  const face = useRef<HTMLDivElement>(null);
  useBlinks(face, gaze);
  // The eyes dart, and only they are restyled: a glide would redraw the whole face in every frame.
  useLayoutEffect(() => {
    for (const pupil of face.current?.querySelectorAll<SVGElement>(`${SHOWN} .gazes`) ?? [])
      pupil.style.translate = gaze ? `${gaze.x * GAZE_REACH.x}px ${gaze.y * GAZE_REACH.y}px` : "";
  }, [gaze]);
  return (
    <div class={ready.length > 0 ? "avatar layered" : "avatar"} ref={face} data-mood={mood}>
      {[...new Set([...ready, mood])].map((drawn) => (
        <Portrait key={drawn} character={character} mood={drawn} shown={drawn === mood} />
      ))}
    </div>
  );
}
