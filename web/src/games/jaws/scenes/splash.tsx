import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../kit/motion";
import { play } from "../../../kit/sound/mixer";
import type { Stage } from "../../../kit/stage";
import { STINGS } from "../sound/effects";
import type { Board } from "../types.gen";
import { ATTACK_SECONDS, ATTACKS, type Attack, attackIn } from "./attacks";
import { Screen } from "./screen";

interface Showing {
  attack: Attack;
  stage: Stage;
}

const SKIPPING_KEYS = [" ", "Enter", "Escape"];

/** Any click or key skips the scene. Those that ask for something else go on to do it. */
function Splash({ attack, stage }: Showing): JSX.Element {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onKeyDown = (event: KeyboardEvent): void => {
      stage.skip();
      if (!SKIPPING_KEYS.includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    window.addEventListener("pointerdown", () => stage.skip(), options);
    window.addEventListener("keydown", onKeyDown, options);
    const hush = play(STINGS[attack]);
    return () => {
      listening.abort();
      hush();
    };
  }, [attack, stage]);
  return (
    <div class="splash" data-scene={attack} aria-hidden="true">
      <div>
        <Screen film={ATTACKS[attack].film} />
        <b>{ATTACKS[attack].caption}</b>
        <small>Click to skip</small>
      </div>
    </div>
  );
}

interface Splashes {
  picture?: JSX.Element;
  /** Handlers for what lies round the picture, which keep a click on it from the cell beneath. */
  shield: Record<"onPointerDownCapture" | "onClickCapture", (event: MouseEvent) => void>;
  /** Shows the round's attack at some milliseconds into a move, and returns how long it lasts. */
  cue(stage: Stage, board: Board, at: number): number;
}

/** The scenes of attacks. With reduced motion, the paper's photograph does instead. */
export function useSplash(): Splashes {
  const [showing, setShowing] = useState<Showing>();
  const cue = (stage: Stage, board: Board, at: number): number => {
    if (reducedMotion.peek()) return 0;
    const duration = 1000 * ATTACK_SECONDS;
    void stage
      .pause(at)
      .then(() => stage.skipped || setShowing({ stage, attack: attackIn(board.issues, board.round) }));
    void stage.pause(at + duration).then(() => setShowing(undefined));
    return duration;
  };
  // The picture has gone by the time that the click comes, so where the press began is remembered.
  const press = useRef({ onPicture: false, skipped: false }).current;
  const shield: Splashes["shield"] = {
    onPointerDownCapture: ({ target }) => {
      press.onPicture = target instanceof Element && target.closest(".splash") !== null;
      press.skipped ||= press.onPicture;
    },
    onClickCapture: (click) => {
      press.skipped &&= press.onPicture || click.detail > 1;
      if (press.skipped) click.stopPropagation();
    },
  };
  return { cue, shield, picture: showing && <Splash {...showing} /> };
}
