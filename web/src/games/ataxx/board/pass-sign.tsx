import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Ply } from "../../../api/types";
import type { Scene } from "../../../kit/scene";
import { SIDES } from "../cells";
import type { Board } from "../types.gen";

const SHOWN_MS = 2000;

/** Says across the board that a side had to pass. For one that is walled off, it says so only once. */
export function PassSign({ scene }: { scene: Scene<Board> }): JSX.Element | null {
  const { ply, view } = scene;
  const [pass, setPass] = useState<Ply>();
  const walledOff = useRef(false);
  useEffect(() => {
    if (ply?.events[0]?.kind !== "passed") return;
    const again = walledOff.current;
    walledOff.current = view.board.fill !== undefined;
    if (!(again && walledOff.current)) setPass(ply);
  }, [ply?.number, ply?.rev]);
  useEffect(() => {
    const timer = setTimeout(() => setPass(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [pass]);
  if (!pass) return null;
  return (
    <p class={`pass-sign lit-${pass.seat}`}>
      <b>{SIDES[pass.seat]} passes</b>
      No empty cell within reach
    </p>
  );
}
