import { useLayoutEffect } from "preact/hooks";
import type { Ply, Previews, View } from "../api/types";
import type { Premove } from "./premove";
import type { Stage } from "./stage";

/** What a board shows. */
export interface Scene<Board> {
  view: View<Board>;
  /** The move that led here, if any. */
  ply?: Ply;
  /** Set if that move is new, and should be acted out. */
  fresh?: { stage: Stage; before: View<Board> };
}

/** The means to move. A board decides from this view, which may be newer than its scene. */
export interface Input<Board> {
  view: View<Board>;
  previews: Previews;
  play(move: string): void;
}

/** Green, red, blue or yellow, by the letters that PGN has for them. */
export type Colour = "G" | "R" | "B" | "Y";

/** An arrow that somebody has drawn, or a ring if it ends where it begins. */
export interface Shape {
  colour: Colour;
  from: string;
  to: string;
}

/** Advice drawn over a board. */
export interface Marks {
  rings?: readonly string[];
  arrows?: readonly { from: string; to: string }[];
  shapes?: readonly Shape[];
  /** The kind of piece to play on the ring, which a board puts in the player's hand. */
  piece?: string;
  /** Set if they show the player's own premove, and not advice. */
  intended?: boolean;
}

export interface BoardProps<Board> {
  scene: Scene<Board>;
  /** Absent when the viewer cannot move. */
  input?: Input<Board>;
  /** Present while the viewer can choose a move ahead of their turn. */
  premove?: Premove;
  marks?: Marks;
}

export type Script<Board> = (stage: Stage, ply: Ply, before: View<Board>) => void | Promise<void>;

/** Runs a board's script for each fresh move, after it is drawn and before it is painted. */
export function useScript<Board>(scene: Scene<Board>, script: Script<Board>): void {
  const { fresh, ply } = scene;
  useLayoutEffect(() => {
    if (!fresh || !ply || fresh.stage.skipped) return;
    void fresh.stage.track(Promise.resolve(script(fresh.stage, ply, fresh.before)));
  }, [fresh]);
}
