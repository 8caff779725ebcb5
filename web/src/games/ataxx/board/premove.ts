import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { placeOf } from "../../../kit/cells";
import { followDrag } from "../../../kit/drag";
import { useKeys } from "../../../kit/keys";
import { nudge } from "../../../kit/motion";
import type { Premove } from "../../../kit/premove";
import { play } from "../../../kit/sound/mixer";
import { ownerOf, ROWS } from "../cells";
import { SELECT, UNSELECT } from "../sounds";
import type { Board } from "../types.gen";
import type { Selection } from "./selection";

/** Stands in for the selection while the other side thinks, and hands it a piece that is still held when the turn comes. */
export function usePremove(
  premove: Premove | undefined,
  board: Board,
  inTurn: Selection,
  carried: RefObject<HTMLElement | null>,
): Selection {
  const [held, hold] = useState<string>();
  const [dragging, setDragging] = useState(false);
  const isMine = (cell: string): boolean => {
    const { column, row } = placeOf(ROWS, cell);
    return premove !== undefined && ownerOf(board.cells[row]?.[column] ?? "") === premove.seat;
  };
  const letGo = (): void => {
    hold(undefined);
    premove?.intend(undefined);
    play(UNSELECT);
  };
  const lift = (cell: string): void => {
    hold(cell);
    premove?.intend(undefined);
    play(SELECT);
  };
  const pick = (cell: string, element?: HTMLElement): boolean => {
    if (held && !isMine(cell)) {
      hold(undefined);
      premove?.intend({ from: held, to: cell });
      return true;
    }
    if (cell !== held && isMine(cell)) lift(cell);
    else if (held || premove?.intent) letGo();
    else nudge(element);
    return false;
  };
  // The turn may come in the middle of a drag.
  const latest = useRef({ pick, inTurn, premove });
  latest.current = { pick, inTurn, premove };
  const press = (from: string, down: PointerEvent): void => {
    if (!isMine(from)) return;
    let lifted = false;
    followDrag(down, {
      move({ x, y }) {
        if (!lifted) lift(from);
        lifted = true;
        setDragging(true);
        carried.current?.style.setProperty("translate", `${x}px ${y}px`);
      },
      drop(cell) {
        const now = latest.current;
        setDragging(false);
        if (!cell) hold(undefined);
        else if (cell !== from) (now.premove ? now : now.inTurn).pick(cell);
      },
    });
  };

  useKeys({ Escape: held ? letGo : undefined });
  useLayoutEffect(() => {
    if (premove || !held) return;
    hold(undefined);
    inTurn.resume(held);
  }, [premove, held]);

  if (!premove)
    return { ...inTurn, dragging: inTurn.dragging || (dragging && inTurn.selected !== undefined) };
  return { ...inTurn, selected: held, dragging: dragging && held !== undefined, pick, press };
}
