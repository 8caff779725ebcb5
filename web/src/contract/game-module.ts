import type { ComponentType } from "preact";
import type { Ply, Seat, View } from "../api/types";
import type { Persona } from "../kit/avatar";
import type { Intent } from "../kit/premove";
import type { BoardProps } from "../kit/scene";
import type { Cues } from "../kit/sound/cues";
import type { Answers } from "../kit/talk";
import type { Table } from "./table";

/** How one game looks and sounds: all that the shell knows about it. */
export interface GameModule<Board = unknown> {
  /** Its name in routes. Its pages get the class `theme-NAME`. */
  name: string;
  /** The board alone, filling its parent. It needs no table, so lessons and reviews use it too. */
  Board: ComponentType<BoardProps<Board>>;
  /** The page at /NAME. */
  SetupPage: ComponentType;
  /** The page of a game in progress, inside a TableFrame. */
  TableLayout: ComponentType<{ table: Table<Board> }>;
  /** Further pages at /NAME/PAGE, such as an editor. */
  pages?: Readonly<Record<string, ComponentType>>;
  /** A side's piece or badge, filling a square. */
  Emblem: ComponentType<{ seat: Seat; role?: string }>;
  /** The art of the computer's characters, by the face that the catalogue gives each. */
  faces: Readonly<Record<string, Persona>>;
  /** The art of a program that has no character, such as an outside engine. */
  stranger: Persona;
  /** What those characters say back in table talk, by face. */
  answers?: Readonly<Record<string, Answers>>;
  /** The moves in a board's list that a premove could mean. A game without it has no premoves. */
  movesMeant?(intent: Intent, board: Board): string[];
  /** What a move's events won a seat (up to 1) or cost it (down to -1). */
  gain(ply: Ply, seat: Seat): number;
  /** The number on each side's card and in the result, and what it counts. */
  score?: { noun: string; of(view: View<Board>): readonly [number, number] };
  /** A picture for the end dialog, in place of the opponent's face. */
  Ending?: ComponentType<{ table: Table<Board> }>;
  /** Drawn on the cover during a pause. */
  Resting?: ComponentType;
  /** The words on the end dialog's button that plays the game again from the start. */
  replayLabel?: string;
  /** Set if its notation is no use to a player, so that the list of moves tells them in words. */
  movesInWords?: boolean;
  cues?: Partial<Cues>;
}
