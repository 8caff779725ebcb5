import { signal } from "@preact/signals";
import type { Place } from "../../../kit/cells";
import { play } from "../../../kit/sound/mixer";
import type { Content } from "../cells";
import { fenOf, type Level, levelOf } from "../level";
import { PAINT } from "../sounds";
import { editor } from "./draft";
import { type Mirror, painted } from "./painting";

export const brush = signal<Content>("blocked");
export const mirror = signal<Mirror>("off");

/** Starts a stroke, and returns what paints a cell of it. A whole stroke is undone at once. */
export function beginStroke(): (place: Place) => void {
  const stroke = Symbol();
  return (place) => {
    const fen = fenOf(painted(levelOf(editor.draft.fen), place, brush.peek(), mirror.peek()));
    if (fen !== editor.draft.fen) play(PAINT);
    editor.change({ fen }, stroke);
  };
}

export function replaceBoard(level: Level): void {
  editor.redraw({ ...editor.draft, fen: fenOf(level) });
  play(PAINT);
}
