import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../kit/motion";
import { play } from "../../../kit/sound/mixer";
import type { Stage } from "../../../kit/stage";
import { STINGS } from "../sound/effects";
import type { Board } from "../types.gen";
import { ATTACK_SECONDS, ATTACKS, type Attack, attackIn } from "./attacks";
import { Screen } from "./screen";

/** How long a click may take from going down to coming up. */
const CLICK_MS = 400;

interface Showing {
  attack: Attack;
  stage: Stage;
}

/** Any click or key skips the scene, and still goes on to whatever it was meant for. */
function Splash({ attack, stage, onSkip }: Showing & { onSkip(): void }): JSX.Element {
  useEffect(() => {
    const listening = new AbortController();
    for (const gesture of ["pointerdown", "keydown"]) {
      window.addEventListener(gesture, onSkip, { capture: true, signal: listening.signal });
    }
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
  /** Whether a scene was skipped just now, so that a click may have meant no more than that. */
  justSkipped(): boolean;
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
  const skippedAt = useRef(Number.NEGATIVE_INFINITY);
  const skip = (): void => {
    skippedAt.current = performance.now();
    showing?.stage.skip();
  };
  return {
    cue,
    picture: showing && <Splash {...showing} onSkip={skip} />,
    justSkipped: () => performance.now() - skippedAt.current < CLICK_MS,
  };
}
