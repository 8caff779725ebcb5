import type { GameEvent } from "../../api/types";
import type { Piece, Pieces } from "./squares";
import type { Option } from "./types.gen";

/** A piece is down, but the move is not made until its player says what to take back. */
export interface Choice {
  /** The position that the move is played from. */
  position: string | undefined;
  piece: Piece;
  square: string;
  options: readonly Option[];
  /** The placing and the boops, which all the options share. */
  events: readonly GameEvent[];
  /** The bed after those events. */
  pieces: Pieces;
}

/** The options that take the piece on a square: the row centred on it, other rows, then the piece alone. */
export function optionsThrough(options: readonly Option[], square: string | undefined): Option[] {
  const order = ({ take }: Option): number => (take.length === 1 ? 2 : take[1] === square ? 0 : 1);
  return options.filter(({ take }) => square && take.includes(square)).sort((a, b) => order(a) - order(b));
}

/** The option after the one on offer, round and round. */
export function nextOption(options: readonly Option[], offered: Option | undefined): Option | undefined {
  return options[(options.findIndex((option) => option.move === offered?.move) + 1) % options.length];
}

export function question(options: readonly Option[]): string {
  const rows = options.filter(({ take }) => take.length > 1).length;
  if (rows === options.length) return "Pick one row to grow into cats.";
  if (rows === 0) return "All eight are out! Pick one to take back as a cat.";
  return "Pick a row, or any one piece, to take back as cats.";
}
