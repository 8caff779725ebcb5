import { signal } from "@preact/signals";
import type { Place } from "../../../kit/cells";
import { play } from "../../../kit/sound/mixer";
import type { Content } from "../cells";
import { fenOf, type Level, levelOf } from "../level";
import { PAINT } from "../sounds";
import { type Draft, draft } from "./draft";
import { type Mirror, painted } from "./painting";

const MOST_UNDOS = 200;

export const brush = signal<Content>("blocked");
export const mirror = signal<Mirror>("off");
/** What undo goes back through: boards, and whole drafts that were put aside for another. */
export const earlier = signal<readonly Partial<Draft>[]>([]);

export function amend(changes: Partial<Draft>): void {
  draft.value = { ...draft.peek(), ...changes };
}

function remember(before: Partial<Draft>): void {
  earlier.value = [...earlier.peek().slice(1 - MOST_UNDOS), before];
}

/** Starts a stroke, and returns what paints a cell of it. A whole stroke is undone at once. */
export function beginStroke(): (place: Place) => void {
  let marked = false;
  return (place) => {
    const before = draft.peek().fen;
    const fen = fenOf(painted(levelOf(before), place, brush.peek(), mirror.peek()));
    if (fen === before) return;
    if (!marked) remember({ fen: before });
    marked = true;
    amend({ fen });
    play(PAINT);
  };
}

export function replaceBoard(level: Level): void {
  const fen = fenOf(level);
  if (fen === draft.peek().fen) return;
  remember({ fen: draft.peek().fen });
  amend({ fen });
  play(PAINT);
}

/** Puts another level on the easel. Undo brings back the one that was there. */
export function openDraft(next: Draft): void {
  remember(draft.peek());
  draft.value = next;
}

export function undo(): void {
  const before = earlier.peek().at(-1);
  if (!before) return;
  earlier.value = earlier.peek().slice(0, -1);
  amend(before);
}
