import type { GameEvent, Seat } from "../../api/types";
import { nameCells, type Place, placeOf, type Rows } from "../../kit/cells";
import type { Board, Option } from "./types.gen";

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

/** The piece that an event happened to. */
export function pieceOf(event: GameEvent): Piece {
  return { seat: event.seat as Seat, kind: event.piece as Kind };
}

export function ofKind(events: readonly GameEvent[], ...kinds: string[]): GameEvent[] {
  return events.filter((event) => kinds.includes(event.kind));
}

/** The bed once a move's piece is down and has booped, before any piece is taken back. */
export function afterBoops(before: Pieces, events: readonly GameEvent[]): Pieces {
  const pieces = new Map(before);
  for (const event of ofKind(events, "placed", "booped", "fell")) {
    if (event.from) pieces.delete(event.from);
    if (event.to) pieces.set(event.to, pieceOf(event));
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
export function pushOf({ from = "", to, cells }: GameEvent): Place {
  return to ? between(from, to) : between(cells?.[0] ?? from, from);
}
