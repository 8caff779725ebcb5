import { describe, expect, it } from "vitest";
import type { Board } from "../types.gen";
import { offersFor, type Plan, pickCell, press, steer, togglePower } from "./orders";
import { Planner } from "./planner";

function option(move: string, ...path: string[]) {
  return { move, target: path.at(-1), path };
}

function position(phase: string, left = [4, 3]): Board {
  const swims = [
    { ...option("swim eee", "b1", "c1", "d1"), power: "" },
    { ...option("swim ewe", "b1", "a1", "b1"), power: "" },
    { ...option("dive ese", "b1", "b2", "c2"), power: "dive" },
    { move: "lurk", target: "a1", power: "lurk" },
  ];
  return {
    phase,
    round: 1,
    members: [
      { id: "quint", cell: "b2", actions_left: left[0] },
      { id: "hooper", cell: "e3", actions_left: left[1] },
    ],
    actions: [
      { member: "quint", name: "n", options: [option("quint move n", "b1")] },
      { member: "quint", name: "e", options: [], why: "A boat cannot cross land." },
      { member: "quint", name: "collect", options: [option("quint collect", "b2")] },
      { member: "quint", name: "save", options: [], why: "Nobody is swimming." },
      { member: "quint", name: "fire", options: [option("quint fire b1", "b1")] },
      {
        member: "hooper",
        name: "w",
        options: [option("hooper move w", "d3"), option("hooper move ww", "d3", "c3")],
      },
    ],
    shark: phase === "shark" ? { cell: "a1", starts: [], swims, powers: ["dive", "lurk", "dash"] } : null,
  } as Board;
}

const crew = position("crew");
const alongside = { ...crew, members: crew.members.with(1, { ...crew.members[1], cell: "b1" }) } as Board;
const shark = position("shark");
const quint: Plan = { member: "quint", steps: [] };
const hooper: Plan = { member: "hooper", steps: [] };
const aiming: Plan = { ...quint, aim: "fire" };
const speeding: Plan = { ...hooper, aim: "speed" };
const stepped: Plan = { ...quint, steps: ["b1"] };
const diving: Plan = { ...stepped, power: "dive" };
const lurking: Plan = { ...quint, power: "lurk" };

describe("an order", () => {
  it.each([
    ["a click beside the boat moves it", pickCell(crew, quint, "b1"), { move: "quint move n" }],
    [
      "a click on the boat does what can be done there",
      pickCell(crew, quint, "b2"),
      { move: "quint collect" },
    ],
    [
      "a click on land gives the board's reason",
      pickCell(crew, quint, "c2"),
      { why: "A boat cannot cross land." },
    ],
    ["a click far off is refused", pickCell(crew, quint, "d1"), { why: "That is too far for one move." }],
    ["a click on another member chooses him", pickCell(crew, quint, "e3"), { plan: hooper }],
    ["even if he is within reach", pickCell(alongside, quint, "b1"), { plan: hooper }],
    ["but the compass sails to his cell", steer(alongside, quint, "n"), { move: "quint move n" }],
    ["and a shot goes there", pickCell(alongside, aiming, "b1"), { move: "quint fire b1" }],
    ["a click two cells off moves Hooper both", pickCell(crew, hooper, "c3"), { move: "hooper move ww" }],
    ["an unavailable button says why", press(crew, quint, "save"), { why: "Nobody is swimming." }],
    ["firing waits for a target, even if there is only one", press(crew, quint, "fire"), { plan: aiming }],
    ["firing again puts the gun down", press(crew, aiming, "fire"), { plan: quint }],
    ["a direction fires while aiming", press(crew, aiming, "n"), { move: "quint fire b1" }],
    [
      "the first of two steps only plots",
      steer(crew, speeding, "w"),
      { plan: { ...speeding, steps: ["d3"] } },
    ],
    ["the second moves", steer(crew, { ...speeding, steps: ["d3"] }, "w"), { move: "hooper move ww" }],
    [
      "the shark may double back",
      steer(shark, { ...quint, steps: ["b1"] }, "w"),
      { plan: { ...quint, steps: ["b1", "a1"] } },
    ],
    ["but not leave the sea", steer(shark, quint, "n"), { why: "The shark must stay at sea." }],
    [
      "a click on a swim's end makes it",
      pickCell(shark, { ...quint, steps: ["b1", "c1", "d1"] }, "d1"),
      { move: "swim eee" },
    ],
    ["a power keeps the steps that it can follow", togglePower(shark, stepped, "dive"), { plan: diving }],
    ["and drops those that it cannot", togglePower(shark, stepped, "lurk"), { plan: lurking }],
    ["a spent power is refused", togglePower(shark, quint, "frenzy"), { why: "You have used that power." }],
    ["so is one with no swim", togglePower(shark, quint, "dash"), { why: "It cannot be used just now." }],
    ["a power opens its own ways", steer(shark, diving, "s"), { plan: { ...diving, steps: ["b1", "b2"] } }],
    ["which are shut without it", steer(shark, stepped, "s"), { why: "The shark must stay at sea." }],
    ["a swim of no steps is made on the spot", pickCell(shark, lurking, "a1"), { move: "lurk" }],
  ])("%s", (_, order, want) => expect(order).toEqual(want));

  it("offers only targets while aiming", () => {
    expect([...offersFor(crew, aiming)].map(([cell, { look }]) => `${look} ${cell}`)).toEqual(["target b1"]);
  });
});

describe("the planner", () => {
  it.each([
    ["keeps a plan while nothing happens", crew, speeding],
    ["keeps an aim through a move that was on its way", position("crew", [4, 2]), speeding],
    [
      "drops one with no target left, but keeps the member",
      { ...position("crew", [4, 2]), actions: [] },
      hooper,
    ],
    ["hands over when the member is spent", { ...position("crew", [4, 0]), actions: [] }, quint],
    ["starts each round with Quint", { ...crew, round: 2 }, quint],
  ])("%s", (_, later, want) => {
    const planner = new Planner();
    planner.change(crew, speeding);
    expect(planner.plan(later)).toEqual(want);
  });
});
