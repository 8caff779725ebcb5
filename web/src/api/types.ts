import type * as wire from "./types.gen";

export type {
  Balanced,
  Balancing,
  Catalog,
  CatalogGame,
  Entry as LayoutEntry,
  Event as GameEvent,
  Imported,
  ImportedLayouts,
  Layout,
  NewGame,
  Opponent,
  Outcome,
  Participant,
  Ply,
  SeatView,
  Setup,
  Show,
  Summary,
  Tally,
} from "./types.gen";

/** The wire types leave `board` unknown; each game supplies its own. */
type WithBoard<T, Board> = Omit<T, "board"> & { board: Board };

export type View<Board = unknown> = WithBoard<wire.View, Board>;
export type Snapshot<Board = unknown> = WithBoard<wire.Snapshot, Board>;
export type Frame<Board = unknown> = Omit<wire.Frame, "view"> & { view: View<Board> };
export type Previews = Readonly<Record<string, wire.Event[]>>;
export type Proposal = wire.Offer["kind"];

/** What a team does only when its people agree. To "end" is to be ready for the turn to end. */
export type Motion = "end" | "resign" | "draw";

export interface Update<Board = unknown> {
  view: Snapshot<Board>;
  frames: Frame<Board>[];
  previews?: Previews;
  gestures?: wire.Gesture[];
}

export type Replay<Board = unknown> = Omit<wire.Replay, "start" | "frames"> & {
  start: View<Board>;
  frames: Frame<Board>[];
};

export type Seating = Omit<wire.Seating, "tokens"> & { tokens: [string | null, string | null] };

/** A seat that plays. Chance and spectators have other numbers. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

export function isSeat(party: number | null): party is Seat {
  return party === 0 || party === 1;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
