import type { GameEvent, Ply, Seat } from "../../api/types";
import { nameCells } from "../../kit/cells";
import type { AtaxxEvent } from "./types.gen";

export const SIZE = 7;
export const ROWS = nameCells(SIZE, SIZE, "from bottom");
/** So many turns in a row without a clone end a game. */
export const QUIET_LIMIT = 100;
export const SIDES = ["Coral", "Cyan"] as const;

/** What a cell holds, in the server's words. */
export type Content = "empty" | "x" | "o" | "blocked";

const SEAT_OF: Readonly<Record<string, Seat>> = { x: 0, o: 1 };

export function ownerOf(content: string): Seat | undefined {
  return SEAT_OF[content];
}

/** How a cell's content reads: "coral piece", "empty" or "blocked". */
export function inWords(content: string): string {
  const seat = ownerOf(content);
  return seat === undefined ? content : `${SIDES[seat].toLowerCase()} piece`;
}

/** A clone or a jump, as its events tell it. */
export interface Move {
  from: string;
  to: string;
  jump: boolean;
  converted: string[];
}

export function convertedBy(events: readonly GameEvent[]): string[] {
  return (events as AtaxxEvent[]).flatMap((event) => (event.kind === "converted" ? [event.to] : []));
}

/** The move in a ply, unless it was a pass. */
export function moveOf(ply: Ply | undefined): Move | undefined {
  const first = ply?.events[0] as AtaxxEvent | undefined;
  if (!ply || !first || first.kind === "passed") return undefined;
  return {
    from: first.from,
    to: first.to,
    jump: first.kind === "jumped",
    converted: convertedBy(ply.events),
  };
}

/** One conversion is the small change of a game; six are a rout. */
const ROUT = 6;

/** What a ply won a seat (up to 1) or cost it (down to -1). */
export function gain(ply: Ply, seat: Seat): number {
  if (ply.events[0]?.kind === "passed") return ply.seat === seat ? -0.4 : 0.4;
  const size = Math.min(convertedBy(ply.events).length / ROUT, 1);
  return ply.seat === seat ? size : -size;
}
