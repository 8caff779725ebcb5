import { useEffect, useRef } from "preact/hooks";
import { followDrag } from "../../kit/drag";
import { nudge } from "../../kit/motion";
import type { Input } from "../../kit/scene";
import { play } from "../../kit/sound/mixer";
import type { MoveDraft } from "./move-draft";
import { SOUNDS } from "./sounds";
import type { Board } from "./types.gen";

/** A finger that stays down longer than this is looking, not tapping. */
const TAP_MS = 400;

const REFUSAL_MS = 4000;

export function refuse(draft: MoveDraft, element: Element | null, reason: string): void {
  nudge(element);
  draft.refused.value = { reason };
}

/** The reason for the latest refusal, for as long as it takes to read. */
export function useRefusal(draft: MoveDraft): string | undefined {
  const refused = draft.refused.value;
  useEffect(() => {
    if (!refused) return;
    const timer = setTimeout(() => {
      draft.refused.value = undefined;
    }, REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [draft, refused]);
  return refused?.reason;
}

/** Acts on a square, or nudges the element and says why not. Returns whether a piece went down or up. */
export function pickSquare(
  draft: MoveDraft,
  input: Input<Board>,
  square: string,
  element: Element | null,
): boolean {
  const picked = draft.pick(input, square);
  if (typeof picked === "object") refuse(draft, element, picked.refusal);
  if (picked === "offered") play(SOUNDS.offer);
  return picked === "moved" || picked === "asked";
}

interface Picking {
  onPress(square: string, down: PointerEvent): void;
  onPick(square: string, element: HTMLElement): boolean;
}

/** A click, a key or a tap places. A finger that holds or slides only previews, and a tap then places. */
export function usePicking(draft: MoveDraft, input: Input<Board> | undefined): Picking {
  const looking = useRef(false);
  return {
    onPress(square, down) {
      looking.current = false;
      if (!input || down.pointerType === "mouse" || draft.choice.peek()) return;
      const confirming = draft.touched.peek() === square;
      draft.touched.value = square;
      const lifted = (up: PointerEvent): void => {
        looking.current = !confirming && up.timeStamp - down.timeStamp > TAP_MS;
      };
      window.addEventListener("pointerup", lifted, { once: true, capture: true });
      let strayed = false;
      followDrag(down, {
        move(_, over) {
          strayed ||= over !== square;
          draft.touched.value = over;
        },
        drop(over) {
          // A tap that wobbled within its square is still a tap.
          if (over && !strayed && !looking.current) pickSquare(draft, input, over, down.target as Element);
          looking.current = false;
        },
      });
    },
    onPick(square, element) {
      const looked = looking.current && draft.touched.peek() === square;
      looking.current = false;
      return input !== undefined && !looked && pickSquare(draft, input, square, element.lastElementChild);
    },
  };
}
