import { signal } from "@preact/signals";
import { preference } from "../../../kit/preferences";
import type { Draft } from "./draft";
import { firstIsland } from "./drawing";

/** The map being worked on, and the name of the saved map that it is an edit of, if any. */
export interface Work {
  draft: Draft;
  replaces: string;
}

const MOST_UNDOS = 100;

/** The work in hand, which is remembered, so that nothing is lost to a reload. */
export const work = preference<Work>("jaws.draft", { draft: firstIsland(), replaces: "" });

export const earlier = signal<readonly Work[]>([]);

let lastGesture: unknown;

/** Changes the work. Changes in a row with the same `gesture`, as in one stroke or one field, are undone together. */
export function revise(changes: Partial<Work>, gesture?: unknown): void {
  if (changes.draft === work.peek().draft) return;
  if (gesture === undefined || gesture !== lastGesture)
    earlier.value = [...earlier.peek().slice(1 - MOST_UNDOS), work.peek()];
  lastGesture = gesture;
  work.value = { ...work.peek(), ...changes };
}

export function amend(changes: Partial<Draft>, gesture?: unknown): void {
  revise({ draft: { ...work.peek().draft, ...changes } }, gesture);
}

export function undo(): void {
  const last = earlier.peek().at(-1);
  if (!last) return;
  lastGesture = undefined;
  earlier.value = earlier.peek().slice(0, -1);
  work.value = last;
}
