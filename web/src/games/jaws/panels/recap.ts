import { count } from "../../../kit/words";
import { percent } from "../map/labels";
import type { Board, Leg } from "../types.gen";

function swimOf({ powers }: Board, { from, path, power }: Leg): string {
  const way = path.length > 0 ? `went from ${from} to ${path.at(-1)}` : `stayed at ${from}`;
  const used = powers.find(({ id }) => id === power);
  return `The shark ${used ? `used ${used.name}, ` : ""}${way}`;
}

function beliefIn({ from, path, believed = [] }: Leg): string {
  const [favourite] = believed.toSorted((a, b) => b.odds - a.odds);
  const truth = believed.find(({ cell }) => cell === (path.at(-1) ?? from));
  if (!favourite || !truth) return "";
  if (believed.length === 1) return " The crew knew exactly where it was.";
  if (percent(truth.odds) === percent(favourite.odds))
    return ` The crew rightly thought that likeliest, at ${percent(truth.odds)}.`;
  return ` The crew put its cell at ${percent(truth.odds)}, and favoured ${favourite.cell} at ${percent(favourite.odds)}.`;
}

/** One round of a finished hunt: what the shark did, and what the crew made of it. */
export function recap(board: Board, leg: Leg): string {
  const kills = board.issues[leg.round - 1]?.report?.kills ?? [];
  const eaten = kills.reduce((sum, kill) => sum + kill.count, 0);
  return `${swimOf(board, leg)} and ate ${eaten > 0 ? count(eaten, "swimmer") : "nobody"}.${beliefIn(leg)}`;
}
