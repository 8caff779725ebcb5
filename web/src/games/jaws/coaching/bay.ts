import type { Situation } from "../../../contract/coaching";
import type { Rules } from "../editor/draft";

const NUMBERS = { kills: 6, rounds: 8, swimmers: 1, barrels: 2, restock: 4 };

/** How the practice bay is laid out for one lesson or picture. */
interface Outing extends Partial<typeof NUMBERS> {
  crew?: "solo" | "duo" | "trio";
  quint?: string;
  rules?: Rules;
  /** The viewer: the crew, unless it is 1. */
  seat?: number;
}

/** A hunt on a small map of the coach's own, after some moves. */
export function inTheBay(moves: string[], outing: Outing = {}): Situation {
  const { crew = "solo", quint = "d2", seat = 0, rules, ...changes } = outing;
  const solo = { ...NUMBERS, ...changes };
  const duo = { ...solo, hooperActions: 3 };
  const map = {
    name: "Practice Bay",
    rows: ["#######", "#B~D~B#", "~~~~~~~", "~~~~~~~", "~~~~~~~"],
    beaches: [
      { name: "West Sands", cell: "b2" },
      { name: "East Sands", cell: "f2" },
    ],
    docks: [{ name: "The Jetty", cell: "d2" }],
    shop: "d1",
    starts: { quint, hooper: "d2", brody: "c1" },
    rules: { quintSteps: 2, ...rules },
    news: [
      { headline: "First dip of the summer", add: [1, 1] },
      { headline: "Picnic on West Sands", add: [2, 0] },
      { headline: "Crowds drift east", add: [0, 1] },
      { headline: "Not a breath of wind", add: [0, 1], event: "calm" },
      { headline: "Dinghies race in the bay", add: [1, 1], event: "regatta", cells: ["d3", "d4"] },
    ],
    crews: { solo, duo, trio: { ...duo, brodyActions: 3, shopBarrels: 1 } },
  };
  return { layout: { name: map.name, data: JSON.stringify(map) }, crew, seat, moves };
}

/** A first round in which the shark lurks on f5 and harms nobody. */
export const QUIET_START = ["start g5", "news 1", "swim wew"];
/** A first round in which it eats twice at West Sands, and so must still be there. */
export const TWO_BITES = ["start b3", "news 1", "swim nsn"];
/** A first round after which it lies on e4, two steps and a glance from the jetty. */
export const OFF_THE_JETTY = ["start g5", "news 1", "swim wwn"];
