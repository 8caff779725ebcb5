import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Context, createContext, type RefObject } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { placeOf } from "../../../kit/cells";
import { followDrag } from "../../../kit/drag";
import { useKeys } from "../../../kit/keys";
import { nudge } from "../../../kit/motion";
import { announce, dropToast, toast } from "../../../kit/notices";
import type { Input } from "../../../kit/scene";
import { play } from "../../../kit/sound/mixer";
import { count } from "../../../kit/words";
import { ROWS } from "../cells";
import { SELECT, UNSELECT } from "../sounds";
import type { Board, Option } from "../types.gen";
import { choose } from "./choice";

/** What the player is doing with the pieces, and the handlers that a Grid needs. */
export interface Selection {
  selected?: string;
  /** Where the selected piece can go. */
  targets: readonly Option[];
  /** The target being pointed at. */
  aim?: Option;
  /** The last move sent from here. */
  sent?: Option;
  /** Set until that move has been answered. */
  waiting: boolean;
  dragging: boolean;
  pick(cell: string, element?: HTMLElement): boolean;
  /** Keeps hold of a piece that was picked before the turn came, if it can move. */
  resume(cell: string): void;
  point(cell: string | undefined): void;
  press(cell: string, event: PointerEvent): void;
}

/** A grip lasts for one visit to a position, so that it can never move the wrong piece. */
interface Grip {
  visit?: symbol;
  cell?: string;
  sent?: Option;
}

/** How many moves the board's table has sent and not yet heard back about. */
export const Unanswered: Context<ReadonlySignal<number>> = createContext<ReadonlySignal<number>>(signal(0));

/** The new position comes by another road than the answer to a move, and may be this much later. */
const POSITION_LAG_MS = 400;

/** Calls back if a move is still waiting after its answer, which means that it was refused. */
function useRefusal(waiting: Option | undefined, onRefused: () => void): void {
  const unanswered = useContext(Unanswered);
  useEffect(() => {
    if (!waiting) return;
    return effect(() => {
      if (unanswered.value > 0) return;
      const timer = setTimeout(onRefused, POSITION_LAG_MS);
      return () => clearTimeout(timer);
    });
  }, [waiting, unanswered]);
}

/** `carried` is the element that follows the pointer during a drag. */
export function useSelection(
  input: Input<Board> | undefined,
  carried: RefObject<HTMLElement | null>,
): Selection {
  const [grip, setGrip] = useState<Grip>({});
  const [pointed, point] = useState<string>();
  const [dragging, setDragging] = useState(false);
  // An undo can bring a position back, but as a new visit, without the old grip.
  const visit = useMemo(() => Symbol(), [input?.view.position]);
  const current = grip.visit === visit;
  const selected = current ? grip.cell : undefined;
  const waiting = current ? grip.sent : undefined;
  const targets = input?.view.board.options.filter(({ from }) => from === selected) ?? [];
  const latest = useRef(visit);
  latest.current = visit;

  const select = (cell: string): void => {
    const options = input?.view.board.options.filter(({ from }) => from === cell) ?? [];
    const jumps = options.filter(({ jump }) => jump).length;
    setGrip({ visit, cell });
    dropToast();
    play(SELECT);
    announce(`${cell} selected: ${count(options.length - jumps, "clone")}, ${count(jumps, "jump")}.`);
  };
  const unselect = (): void => {
    setGrip({});
    play(UNSELECT);
  };
  const pickWith = (held: string | undefined, cell: string, element?: Element): boolean => {
    if (!input) {
      nudge(element);
      return false;
    }
    const { board, turn } = input.view;
    const { column, row } = placeOf(ROWS, cell);
    const content = board.cells[row]?.[column] ?? "empty";
    const choice = choose({ options: board.options, turn, selected: held }, cell, content);
    if (choice.kind === "move") {
      setGrip({ visit, sent: choice.option });
      input.play(choice.option.move);
    } else if (choice.kind === "refuse") {
      setGrip({});
      nudge(element);
      toast(choice.reason);
    } else if (choice.kind === "select") select(cell);
    else unselect();
    return choice.kind === "move";
  };
  const press = (from: string, down: PointerEvent): void => {
    if (!input?.view.board.options.some((option) => option.from === from)) return;
    let lifted = false;
    followDrag(down, {
      move({ x, y }, cell) {
        if (!lifted && from !== selected) select(from);
        lifted = true;
        setDragging(true);
        point(cell);
        carried.current?.style.setProperty("translate", `${x}px ${y}px`);
      },
      drop(cell) {
        setDragging(false);
        // A finger that slips within the cell has only tapped it.
        if (cell === from) return;
        if (cell && latest.current === visit) pickWith(from, cell);
        else unselect();
      },
    });
  };

  useRefusal(waiting, () => setGrip((now) => (now.sent === waiting ? {} : now)));
  useKeys({ Escape: selected ? unselect : undefined });
  useLayoutEffect(() => {
    if (!selected) return;
    const onClick = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest("[data-cell]"))) unselect();
    };
    document.addEventListener("click", onClick);
    return () => document.removeEventListener("click", onClick);
  }, [selected]);

  return {
    selected,
    targets,
    aim: targets.find(({ to }) => to === pointed),
    sent: grip.sent,
    waiting: waiting !== undefined,
    dragging: dragging && selected !== undefined,
    pick: (cell, element) => pickWith(selected, cell, element),
    resume: (cell) =>
      setGrip(input?.view.board.options.some(({ from }) => from === cell) ? { visit, cell } : {}),
    point,
    press,
  };
}
