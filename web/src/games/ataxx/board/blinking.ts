import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { reducedMotion } from "../../../kit/motion";
import type { Stage } from "../../../kit/stage";
import { SIZE } from "../cells";

const EVERY_MS = 160;

/** Makes the blobs in an element blink, one at a time, each about once in eight seconds, between moves. */
export function useBlinking(board: RefObject<HTMLElement | null>, stage: Stage | undefined): void {
  const still = reducedMotion.value;
  useEffect(() => {
    if (still) return;
    let blinker: Element | undefined;
    const timer = setInterval(() => {
      blinker?.removeAttribute("data-blinking");
      if (stage && !stage.skipped) return;
      blinker = board.current?.querySelectorAll(".standing")[Math.floor(Math.random() * SIZE * SIZE)];
      blinker?.setAttribute("data-blinking", "");
    }, EVERY_MS);
    return () => {
      clearInterval(timer);
      blinker?.removeAttribute("data-blinking");
    };
  }, [board, stage, still]);
}
