import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { nudge } from "../../../kit/motion";
import { toast } from "../../../kit/notices";
import type { Input } from "../../../kit/scene";
import type { Board } from "../types.gen";
import { type MemberId, type Order, offersFor, type Plan } from "./orders";

export interface Wiring {
  /** Why a button cannot be used now. It can still be focused and pressed, to say so. */
  why?: string;
  act(element?: HTMLElement): void;
}

/** Tells one moment of a game from the next, since every action uses one up. */
export function momentOf(board: Board): string {
  return [board.round, board.phase, ...board.members.map((member) => member.actions_left)].join();
}

/** What the map and the buttons share and Go never sees: who is chosen, and the move being planned. */
export class Planner {
  private readonly latest = signal<{ plan: Plan; moment: string; round: number }>();

  private readonly mine?: readonly MemberId[];

  /** In a crew of several players, it plans for one's members only. */
  constructor(mine?: readonly MemberId[]) {
    this.mine = mine;
  }

  /** The board without other players' members, so that nothing chooses them, and their moves spoil no plan. */
  own(board: Board): Board {
    const { mine } = this;
    return mine ? { ...board, members: board.members.filter(({ id }) => mine.includes(id)) } : board;
  }

  /** A half-made move lapses when the game moves on, and a spent member hands over to the next. */
  plan(whole: Board): Plan {
    const board = this.own(whole);
    const latest = this.latest.value;
    if (latest?.moment === momentOf(board)) return latest.plan;
    // An aim taken while the last move was still on its way must outlive that move.
    if (latest?.round === board.round && latest.plan.aim && offersFor(board, latest.plan).size > 0)
      return latest.plan;
    const able = board.members.filter((member) => member.actions_left > 0);
    const chosen = latest?.round === board.round ? latest.plan.member : (this.mine?.[0] ?? "quint");
    return { member: (able.find(({ id }) => id === chosen) ?? able[0])?.id ?? chosen, steps: [] };
  }

  change(board: Board, plan: Plan): void {
    this.latest.value = { plan, moment: momentOf(this.own(board)), round: board.round };
  }

  /** Carries out an order, shaking the element if it is a refusal. Returns whether it was a move. */
  obey(order: Order, input: Input<Board>, element?: Element | null): boolean {
    const { board } = input.view;
    if ("why" in order) {
      nudge(element);
      toast(order.why);
    } else if ("plan" in order) {
      this.change(board, order.plan);
    } else {
      const { member } = this.plan(board);
      this.latest.value = { plan: { member, steps: [] }, moment: "", round: board.round };
      input.play(order.move);
    }
    return "move" in order;
  }
}

/** What a button does with an order, and why it cannot. With no input it is `idle`. */
export function wire(
  planner: Planner,
  input: Input<Board> | undefined,
  order: Order,
  idle = "It is not your turn.",
): Wiring {
  if (!input) return { why: idle, act: () => toast(idle) };
  return {
    why: "why" in order ? order.why : undefined,
    act: (element) => planner.obey(order, input, element),
  };
}

/** Gives a map and the controls beside it one planner. */
export const SharedPlanner = createContext<Planner | undefined>(undefined);

/** The shared planner, or one of the component's own if it stands alone. */
export function usePlanner(): Planner {
  const own = useMemo(() => new Planner(), []);
  return useContext(SharedPlanner) ?? own;
}
