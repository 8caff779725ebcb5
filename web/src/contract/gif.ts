import type { JSX } from "preact";
import type { Frame, Seat, View } from "../api/types";
import type { Place } from "../kit/cells";

/** An animated picture's size in pixels. The players take the top 72, and the caption the bottom 64. */
export const GIF_SIZE = { width: 480, height: 616 } as const;

/** A sprite on the board, perhaps between cells. */
export interface Actor extends Place {
  sprite: string;
  scale?: number;
}

/** How a game is drawn in an animated picture. Its SVG stands alone, with no style sheet. */
export interface GifArt<Board = unknown> {
  /** All that never moves, filling GIF_SIZE. */
  scenery: JSX.Element;
  /** Where the top left cell is in that, and how wide. */
  grid: { left: number; top: number; cell: number };
  /** Each stands in a square of 100, and may stick out of it by a quarter. */
  sprites: Readonly<Record<string, JSX.Element>>;
  /** The sprite of each side. */
  emblems: readonly [string, string];
  /** CSS colours, and a font for headings such as `800 1px Orbitron`. */
  look: {
    panel: string;
    edge: string;
    ink: string;
    soft: string;
    seats: readonly [string, string];
    font: string;
  };
  /** A position, with the move that led to it marked. The last actor is in front. */
  still(view: View<Board>, move?: Frame<Board>): Actor[];
  /** The few instants between a position and the next. */
  motion(before: View<Board>, move: Frame<Board>): Actor[][];
  /** What a side has, in a few words. */
  tally(view: View<Board>, seat: Seat): string;
}
