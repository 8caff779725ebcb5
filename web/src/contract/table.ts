import type { ReadonlySignal, Signal } from "@preact/signals";
import type { CatalogGame, Proposal, Seat, Seating, Snapshot } from "../api/types";
import type { History } from "../kit/history";
import type { Mood } from "../kit/mood";
import type { Playback } from "../kit/playback";
import type { Premove } from "../kit/premove";
import type { Input, Marks, Scene } from "../kit/scene";
import type { GameModule } from "./game-module";

/** Something that a seat is saying. */
export interface Remark {
  id: number;
  seat: Seat;
  /** Who says it, which on a side of several players is one of them. */
  name: string;
  text: string;
  mood: Mood;
}

/** A cell that one of the viewer's team is pointing at. */
export interface Pointer {
  id: number;
  cell: string;
  role: string;
}

/** One game in progress, as the shell hands it to the game's layout. */
export interface Table<Board = unknown> {
  readonly game: GameModule<Board>;
  readonly info: CatalogGame;
  readonly seating: Seating;
  /** The seats that this page moves for. */
  readonly mine: readonly Seat[];
  /** The token of the seat whose view this is. */
  readonly token: string | null;
  readonly amongFriends: boolean;
  /** The seat across the table, if the viewer is playing a friend. */
  readonly friend: Seat | undefined;

  /** The newest state. What is drawn comes from `scene`, which may lag behind it. */
  readonly snapshot: ReadonlySignal<Snapshot<Board>>;
  /** When the snapshot came, by `performance.now()`. */
  readonly receivedAt: number;
  /** Set if the game ended in front of this page, and not before it was opened. */
  readonly endedHere: boolean;
  readonly scene: ReadonlySignal<Scene<Board>>;
  readonly playback: Playback<Board>;
  readonly history: History<Board>;
  /** The means to move, when the viewer can. */
  readonly input: ReadonlySignal<Input<Board> | undefined>;
  /** The means to choose a move ahead, when the viewer can. */
  readonly premove: ReadonlySignal<Premove | undefined>;
  readonly remarks: ReadonlySignal<readonly Remark[]>;
  readonly pointers: ReadonlySignal<readonly Pointer[]>;
  /** Advice to draw on the board, until the position changes. */
  readonly marks: Signal<Marks | undefined>;
  /** Set while two people who keep secrets swap places at one screen. */
  readonly curtained: ReadonlySignal<boolean>;
  /** Whether the page is hearing from the table. */
  readonly online: ReadonlySignal<boolean>;
  /** How many of this page's moves await an answer. */
  readonly unanswered: ReadonlySignal<number>;

  isComputer(party: number): boolean;
  nameOf(seat: Seat): string;
  liftCurtain(): void;
  /** Brings the board up to date, as when the player is about to move. */
  catchUp(): void;
  undo(): Promise<void>;
  act(action: "resign" | "pause" | "resume" | "claim" | "go-on"): Promise<void>;
  /** Makes an offer, or accepts the same one from the other seat. */
  offer(kind: Proposal): Promise<void>;
  /** Declines or withdraws the offer on the table. */
  dropOffer(): Promise<void>;
  rename(name: string): Promise<void>;
  /** Shows a cell to the viewer's partners. */
  point(cell: string): Promise<void>;
  /** Says the set phrase with that id. */
  say(phrase: string): Promise<void>;
}
