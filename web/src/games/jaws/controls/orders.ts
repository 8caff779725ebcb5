import { type Direction, directionTo, isDirection, neighbour } from "../compass";
import type { Board, Button, Member, Option, Power, Swim } from "../types.gen";

export type MemberId = Member["id"];
export type PowerId = Power["id"];
/** One of the crew's buttons. To speed is to move two steps at once. */
export type Verb = Button["name"] | "speed";

/** A move that is still being put together. */
export interface Plan {
  member: MemberId;
  /** The action that waits for a target. */
  aim?: Verb;
  /** The power that the shark means to swim with. */
  power?: PowerId;
  /** The cells so far of a swim, or of a boat's two steps. */
  steps: readonly string[];
}

/** What a click or a key comes to: a move, a change of plan, or a refusal. */
export type Order = { move: string } | { plan: Plan } | { why: string };

/** What a click on a cell would do, and how the map shows that. */
export interface Offer {
  look: "step" | "far" | "target" | "here" | "start" | "mate";
  label: string;
  order: Order;
}

export type Offers = ReadonlyMap<string, Offer>;

const AIMS: Partial<Record<Verb, string>> = {
  fire: "fire here",
  close: "close this beach",
  look: "look here",
  drop: "drop the barrel here",
};
const ON_THE_SPOT = {
  save: "save a swimmer",
  collect: "collect a barrel",
  pickup: "pick up a barrel",
} as const;

function follows(option: Option, steps: readonly string[]): boolean {
  return steps.every((cell, i) => option.path?.[i] === cell);
}

function movesOf(board: Board, member: MemberId): Option[] {
  return board.actions.flatMap((button) =>
    button.member === member && isDirection(button.name) ? button.options : [],
  );
}

/** The legal moves behind a button, or why it has none. */
export function choicesFor(board: Board, member: MemberId, verb: Verb): Pick<Button, "options" | "why"> {
  if (verb !== "speed") {
    return (
      board.actions.find((button) => button.member === member && button.name === verb) ?? { options: [] }
    );
  }
  const options = movesOf(board, member).filter((option) => option.path?.length === 2);
  if (options.length > 0) return { options };
  const stuck = movesOf(board, member).length === 0;
  return { options, why: stuck ? choicesFor(board, member, "n").why : "There is no room for two steps." };
}

/** The swims that the plan can still become. */
export function swimsOf(board: Board, { steps, power }: Plan): Swim[] {
  return board.shark?.swims.filter((swim) => swim.power === (power ?? "") && follows(swim, steps)) ?? [];
}

/** The swim that the plan spells out, once it has all its steps. */
export function plottedSwim(board: Board, plan: Plan): Swim | undefined {
  return swimsOf(board, plan).find(({ path = [] }) => path.length === plan.steps.length);
}

/** Takes up a power or puts it down, keeping the steps that it can follow. */
export function togglePower(board: Board, plan: Plan, id: PowerId): Order {
  const next = { ...plan, power: plan.power === id ? undefined : id };
  if (swimsOf(board, next).length > 0) return { plan: next };
  if (swimsOf(board, { ...next, steps: [] }).length > 0) return { plan: { ...next, steps: [] } };
  return {
    why: board.shark?.powers.includes(id) ? "It cannot be used just now." : "You have used that power.",
  };
}

/** The cell that a plan sets out from. While a hidden shark swims, that is still the crew's. */
export function origin(board: Board, plan: Plan): string {
  const member = board.members.find(({ id }) => id === plan.member);
  return (board.phase === "shark" && board.shark?.cell) || (member?.cell ?? "");
}

function sharkOffers(board: Board, plan: Plan): Offers {
  const offers = new Map<string, Offer>();
  for (const { target, move } of board.shark?.starts ?? []) {
    offers.set(target, { look: "start", label: "hide here", order: { move } });
  }
  for (const swim of swimsOf(board, plan)) {
    const next = swim.path?.[plan.steps.length];
    if (next)
      offers.set(next, {
        look: "step",
        label: "step here",
        order: { plan: { ...plan, steps: [...plan.steps, next] } },
      });
    else offers.set(swim.target, { look: "target", label: "swim to here", order: { move: swim.move } });
  }
  return offers;
}

function speedOffers(board: Board, plan: Plan): Offers {
  const offers = new Map<string, Offer>();
  for (const move of choicesFor(board, plan.member, "speed").options.filter((each) =>
    follows(each, plan.steps),
  )) {
    const steps = move.path?.slice(0, 1) ?? [];
    const begun = plan.steps.length > 0;
    offers.set(move.target, {
      look: begun ? "step" : "far",
      label: "move two steps to here",
      order: { move: move.move },
    });
    if (!begun && steps[0])
      offers.set(steps[0], { look: "step", label: "go by way of here", order: { plan: { ...plan, steps } } });
  }
  return offers;
}

function crewOffers(board: Board, plan: Plan): Offers {
  const offers = new Map<string, Offer>();
  const add = (options: Option[], look: Offer["look"], label: string): void => {
    for (const { target, move } of options)
      if (!offers.has(target)) offers.set(target, { look, label, order: { move } });
  };
  if (plan.aim) {
    add(choicesFor(board, plan.member, plan.aim).options, "target", AIMS[plan.aim] ?? "");
    return offers;
  }
  add(
    movesOf(board, plan.member).filter(({ path }) => path?.length === 1),
    "step",
    "move here",
  );
  add(movesOf(board, plan.member), "far", "move two steps to here");
  for (const [verb, label] of Object.entries(ON_THE_SPOT)) {
    add(choicesFor(board, plan.member, verb as Verb).options, "here", label);
  }
  return offers;
}

/** The cells that the plan can go on to, for whoever is to move. */
function onwardOffers(board: Board, plan: Plan): Offers {
  if (board.phase !== "crew") return sharkOffers(board, plan);
  return plan.aim === "speed" ? speedOffers(board, plan) : crewOffers(board, plan);
}

/** The cells that can be clicked. A click on a crewmate chooses him; the compass still sails to his cell. */
export function offersFor(board: Board, plan: Plan): Offers {
  const mates =
    board.phase === "crew" && !plan.aim ? board.members.filter(({ id }) => id !== plan.member) : [];
  const choices = mates.map(({ id, name, cell }): [string, Offer] => [
    cell,
    { look: "mate", label: `choose ${name}`, order: { plan: { member: id, steps: [] } } },
  ]);
  return new Map([...onwardOffers(board, plan), ...choices.toReversed()]);
}

const PLOTTED = "That is every step: now swim.";

export function pickCell(board: Board, plan: Plan, cell: string): Order {
  const offer = offersFor(board, plan).get(cell);
  if (offer) return offer.order;
  if (board.phase === "start") return { why: "The shark must start in plain water." };
  if (board.phase === "shark") {
    if (cell === origin(board, plan) && plan.steps.length > 0) return { plan: { ...plan, steps: [] } };
    return {
      why: plottedSwim(board, plan) ? PLOTTED : "Pick a marked cell for the next step.",
    };
  }
  if (plan.aim) return { why: "Pick one of the marked cells." };
  const direction = directionTo(origin(board, plan), cell);
  const why = choicesFor(board, plan.member, direction ?? "n").why;
  if (why && (direction || movesOf(board, plan.member).length === 0)) return { why };
  return {
    why:
      cell === origin(board, plan)
        ? "Pick a marked cell to move, or an action."
        : "That is too far for one move.",
  };
}

/** A direction steers, aims or plots, whichever the plan is waiting for. */
export function steer(board: Board, plan: Plan, direction: Direction): Order {
  if (board.phase === "start") return { why: "Pick a cell on the map to start in." };
  if (plottedSwim(board, plan)) return { why: PLOTTED };
  const next = neighbour(plan.steps.at(-1) ?? origin(board, plan), direction);
  const offer = onwardOffers(board, plan).get(next);
  if (offer) return offer.order;
  if (board.phase === "shark")
    return { why: plan.power ? "That power cannot take you that way." : "The shark must stay at sea." };
  return {
    why: plan.aim
      ? "There is nothing to aim at that way."
      : (choicesFor(board, plan.member, direction).why ?? ""),
  };
}

export function press(board: Board, plan: Plan, verb: Verb): Order {
  if (isDirection(verb)) return steer(board, plan, verb);
  const { options, why = "" } = choicesFor(board, plan.member, verb);
  const [first] = options;
  if (!first) return { why };
  if (options.length === 1 && verb !== "fire") return { move: first.move };
  return { plan: { member: plan.member, aim: plan.aim === verb ? undefined : verb, steps: [] } };
}
