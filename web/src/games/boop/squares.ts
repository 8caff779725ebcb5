import type { GameEvent, Seat } from "../../api/types";
import { nameCells, type Place, placeOf, type Rows } from "../../kit/cells";
import type { Board, BoopEvent, Option } from "./types.gen";

export type Kind = Option["piece"];

export interface Piece {
  seat: Seat;
  kind: Kind;
}

/** The pieces on the bed, by square. */
export type Pieces = ReadonlyMap<string, Piece>;

export const SIZE = 6;
export const SQUARES: Rows = nameCells(SIZE, SIZE, "from bottom");
export const KINDS: readonly Kind[] = ["kitten", "cat"];

/** The patches are sewn in diamonds, a fabric to each, from the middle out. */
export function fabricAt({ column, row }: Place): number {
  const middle = (SIZE - 1) / 2;
  return Math.abs(column - middle) + Math.abs(row - middle);
}

export function sideName(seat: number): string {
  return seat === 0 ? "Ginger" : "Grey";
}

/** "ginger kitten". */
export function pieceName({ seat, kind }: Piece): string {
  return `${sideName(seat).toLowerCase()} ${kind}`;
}

export function inHand(board: Board, { seat, kind }: Piece): number {
  return board.hands[seat][kind === "cat" ? "cats" : "kittens"];
}

export function piecesOn(board: Board): Pieces {
  const pieces = new Map<string, Piece>();
  for (const [row, rank] of board.spaces.entries()) {
    for (const [column, { owner, kind }] of rank.entries()) {
      if (kind) pieces.set(SQUARES[row]?.[column] ?? "", { seat: owner as Seat, kind });
    }
  }
  return pieces;
}

export type EventOf<Tag extends BoopEvent["kind"]> = Extract<BoopEvent, { kind: Tag }>;

/** The piece that an event happened to. */
export function pieceOf(event: BoopEvent): Piece {
  return { seat: event.seat as Seat, kind: event.piece };
}

/** The events of some kinds, with the fields that those kinds have. */
export function ofKind<Tag extends BoopEvent["kind"]>(
  events: readonly GameEvent[],
  ...kinds: Tag[]
): EventOf<Tag>[] {
  return events.filter((event): event is EventOf<Tag> => kinds.some((kind) => kind === event.kind));
}

/** The bed once a move's piece is down and has booped, before any piece is taken back. */
export function afterBoops(before: Pieces, events: readonly GameEvent[]): Pieces {
  const pieces = new Map(before);
  for (const event of ofKind(events, "placed", "booped", "fell")) {
    if (event.kind !== "placed") pieces.delete(event.from);
    if (event.kind !== "fell") pieces.set(event.to, pieceOf(event));
  }
  return pieces;
}

/** How far it is from one square to another, across and down. */
export function between(from: string, to: string): Place {
  const start = placeOf(SQUARES, from);
  const end = placeOf(SQUARES, to);
  return { column: end.column - start.column, row: end.row - start.row };
}

/** The way that a neighbour of the new piece is pushed, whether or not it gives. */
export function pushOf(event: EventOf<"booped" | "fell" | "stood" | "blocked">): Place {
  const { from } = event;
  return event.kind === "booped" ? between(from, event.to) : between(event.cells[0] ?? from, from);
}
