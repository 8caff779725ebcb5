import type { JSX } from "preact";
import { Button } from "../kit/button";
import { useKeys } from "../kit/keys";

interface Props {
  at: number;
  last: number;
  go(plies: number): void;
}

/** The buttons and keys that go through a game's moves. */
export function Stepper({ at, last, go }: Props): JSX.Element {
  // A step never waits for the one before it.
  const back = at > 0 ? () => void go(at - 1) : undefined;
  const forward = at < last ? () => void go(at + 1) : undefined;
  useKeys({ "[": back, "]": forward, ArrowLeft: back, ArrowRight: forward }, { repeats: true });
  return (
    <>
      <Button icon="back" caption="Back" label="Back a move ( [ )" disabled={!back} onClick={back} />
      <Button icon="next" caption="Next" label="Next move ( ] )" disabled={!forward} onClick={forward} />
    </>
  );
}
