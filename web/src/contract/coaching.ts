import type { ComponentChildren, ComponentType } from "preact";
import type { Puzzle } from "../api/coach";
import type { CatalogGame, Seat, Show, View } from "../api/types";
import type { Persona } from "../kit/avatar";
import type { Place } from "../kit/cells";
import type { Cell } from "../kit/grid";
import type { BoardProps, Marks } from "../kit/scene";
import type { GameModule } from "./game-module";

/** A moment of a game: how it began, the moves since, and who is looking. */
export type Situation = Omit<Show, "game">;

/** One rule, taught by doing it. */
export interface Lesson {
  title: string;
  rule: string;
  situation: Situation;
  steps: readonly [Step, ...Step[]];
  /** Said when the last step is done. */
  moral: string;
}

/** One move that a lesson asks for. */
export interface Step {
  task: string;
  marks?: Marks;
  /** The moves that do the task. The first is drawn for a learner who has gone wrong. */
  answers: readonly [string, ...string[]];
  /** The moves that follow a right answer, by the other side or by chance. */
  replies?: readonly string[];
  /** What is said of a wrong move, unless `slips` has words for that very move. */
  correction: string;
  slips?: Readonly<Record<string, string>>;
}

export interface Rulebook {
  /** The whole game in a breath. */
  gist: string;
  chapters: readonly Chapter[];
}

export interface Chapter {
  title: string;
  paragraphs: readonly string[];
  diagram?: Diagram;
}

export interface Diagram {
  situation: Situation;
  marks?: Marks;
  /** Moves to act out when the reader asks. */
  sequel?: readonly string[];
  caption: string;
}

/** How to paint a position. Its notation is ranks of letters and gaps, "x" or "o" to move, then counters. */
export interface Palette {
  size: number;
  /** The position that a game starts from. */
  opening: string;
  /** What can stand on a cell, by its letter in the notation. */
  brushes: readonly { letter: string; label: string }[];
  /** The figures that follow the side to move. Any others are dropped. */
  counters: readonly { label: string; most: number }[];
  /** Draws what a letter stands for, filling a square. */
  Piece: ComponentType<{ letter: string }>;
  /** Surrounds a Grid, as large as fits its parent. */
  Frame: ComponentType<{ children: ComponentChildren }>;
  /** How a cell looks with a piece, or nothing, on it. */
  cell(piece: ComponentChildren, place: Place): Omit<Cell, "label">;
}

export interface StudyBoardProps<Board> extends BoardProps<Board> {
  /** Set if moves are made on this board, even while there is no input. */
  playable?: boolean;
  /** The puzzle that is being solved on it. */
  puzzle?: Puzzle;
}

/** What the coach knows of one game. */
export interface Coaching<Board = unknown> {
  teacher: Persona;
  lessons: readonly [Lesson, ...Lesson[]];
  rulebook: Rulebook;
  /** The game's board, with any controls that it needs away from a table. */
  Board: ComponentType<StudyBoardProps<Board>>;
  /** What a side has, in a few words. */
  tally(view: View<Board>, seat: Seat): string;
  /** Absent if the game has no positions to set up. */
  palette?: Palette;
}

/** The game that a page of the coach is about. */
export interface Subject extends Coaching {
  game: GameModule;
  info: CatalogGame;
}
