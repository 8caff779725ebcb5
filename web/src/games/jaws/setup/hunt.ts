import type { Seat } from "../../../api/types";
import { preference } from "../../../kit/preferences";
import { opponentsFor } from "../../../shell/cast";
import { type TableChoice, tableChoice } from "../../../shell/setup/choice";
import { CREW_SEAT, EASIEST_SHARK, SHARK_SEAT } from "../cast";

/** With no map chosen it is the featured one, and an `island` above 0 is the seed of a new one. */
const USUAL = { map: "", island: 0, crew: "solo", shark: EASIEST_SHARK, hunters: "chaser" };

/** The map, the crew and the computer's player for each side, remembered. */
export const hunt = preference("jaws.hunt", USUAL);

/** Who is at the table, on which side, and the clock. */
export const seats = tableChoice("jaws", EASIEST_SHARK);

export function rivalAt(seat: Seat): string {
  const side = seat === SHARK_SEAT ? "shark" : "hunters";
  return opponentsFor("jaws", seat).some(({ name }) => name === hunt.value[side])
    ? hunt.value[side]
    : USUAL[side];
}

/** The seats in which the player may meet the computer. */
export function rivalSeats(): Seat[] {
  const { against, side } = seats.value;
  if (against !== "computer") return [];
  return side === "either" ? [SHARK_SEAT, CREW_SEAT] : [side === "first" ? SHARK_SEAT : CREW_SEAT];
}

/** The table that has been chosen, with the computer's player for its side. */
export function chosenTable(): TableChoice {
  // The computer has different players for the two sides, so a side is picked at random before one is named.
  const wanted = seats.value.side;
  const side = wanted !== "either" ? wanted : Math.random() < 0.5 ? "first" : "second";
  const player = rivalAt(side === "first" ? SHARK_SEAT : CREW_SEAT);
  return { ...seats.value, side, player };
}
