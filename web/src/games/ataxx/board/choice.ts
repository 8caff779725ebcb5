import { inWords, ownerOf } from "../cells";
import type { Option } from "../types.gen";

/** What picking a cell comes to. */
export type Choice =
  | { kind: "move"; option: Option }
  | { kind: "select" }
  | { kind: "unselect" }
  | { kind: "refuse"; reason: string };

export interface Situation {
  /** The server's list of what can be played. */
  options: readonly Option[];
  turn: number;
  selected: string | undefined;
}

export function choose({ options, turn, selected }: Situation, cell: string, content: string): Choice {
  const option = options.find(({ from, to }) => from === selected && to === cell);
  if (option) return { kind: "move", option };
  if (cell === selected) return { kind: "unselect" };
  if (options.some(({ from }) => from === cell)) return { kind: "select" };
  return { kind: "refuse", reason: whyNot(turn, selected, content) };
}

function whyNot(turn: number, selected: string | undefined, content: string): string {
  const mine = inWords(turn === 0 ? "x" : "o");
  if (content === "blocked") return "That cell is blocked for the whole game.";
  if (ownerOf(content) === turn) return "That piece has no empty cell within reach.";
  if (!selected) return `Pick a ${mine} first.`;
  return content === "empty"
    ? "Too far: a piece clones one cell away or jumps two."
    : "That cell is taken. Land beside it to convert it.";
}
