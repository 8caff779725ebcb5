import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Scene, useScript } from "../../kit/scene";
import { Stage } from "../../kit/stage";
import type { MoveDraft } from "./move-draft";
import { Script } from "./script";
import type { Piece } from "./squares";
import type { Board } from "./types.gen";
import { waitingRows } from "./words";

/** Time to read the notice of a waiting row, before a computer's answer sweeps it away. */
const READING_MS = 2400;

/** Acts out each fresh move. A move with a choice is acted in two halves, either side of the question. */
export function useActing(bed: RefObject<HTMLElement | null>, scene: Scene<Board>, draft: MoveDraft): void {
  const choice = draft.choice.value;

  useLayoutEffect(() => {
    if (!choice || !bed.current) return;
    const stage = new Stage();
    new Script(stage, bed.current).boops(choice.events);
    return () => stage.skip();
  }, [choice]);

  useScript(scene, (stage, ply, before) => {
    if (!bed.current) return;
    const follow = async (piece: Piece, landed: Promise<void>): Promise<void> => {
      draft.airborne.value = [...draft.airborne.peek(), piece];
      await landed;
      draft.airborne.value = draft.airborne.peek().filter((other) => other !== piece);
    };
    const script = new Script(stage, bed.current, follow);
    const halfActed = draft.answered.peek() && choice?.position === before.position;
    script.sequel(ply.events, halfActed ? 0 : script.boops(ply.events));
    if (waitingRows(scene.view).some((row) => row.seat !== ply.seat)) void stage.pause(READING_MS);
  });

  const { position } = scene.view;
  useLayoutEffect(() => {
    if (draft.choice.peek()?.position !== position) draft.letGo();
  }, [position]);
}
