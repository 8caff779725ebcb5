import { calendar } from "./progress";
import { request, stream } from "./request";
import type { Replay } from "./types";
import type * as wire from "./types.gen";

export type {
  Analysing,
  Continuation,
  Hinted,
  Judgement,
  Note,
  Puzzle,
  Puzzles,
  Results,
  Review,
  Shot,
  Variation,
} from "./types.gen";

export type Tried<Board> = Omit<wire.Tried, "replay"> & { replay: Replay<Board> };

export function fetchHint(id: string, token: string | null, signal: AbortSignal): Promise<wire.Hinted> {
  return request("POST", `/games/${id}/hint`, { token, signal });
}

/** Judges a game's moves, telling of its progress on the way. A kept review of at least `nodes` comes at once. */
export async function fetchReview(
  id: string,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
  nodes?: number,
): Promise<wire.Review> {
  const path = `/games/${id}/review${nodes ? `?nodes=${nodes}` : ""}`;
  for await (const line of stream<wire.Reviewing>("POST", path, { signal })) {
    if (line.result) return line.result;
    if (line.error) throw new Error(line.error);
    onProgress(line.done ?? 0, line.total ?? 0);
  }
  throw new Error("the review was cut short");
}

/** The best lines in a position, again at each depth. */
export function analyse(body: wire.Analyse, signal: AbortSignal): AsyncGenerator<wire.Analysing> {
  return stream("POST", "/analysis", { body, signal });
}

/** The book's moves from a position, and those of the caller's own games. */
export function fetchOpenings(body: wire.Explore, signal: AbortSignal): Promise<wire.Openings> {
  return request("POST", "/openings", { body, signal });
}

export function listPuzzles(game: string): Promise<wire.Puzzles> {
  return request("GET", `/puzzles/${game}?date=${calendar().date}`);
}

/** Marks the solver's moves so far. With none, it sets the puzzle up. `aided` says that a move has been shown. */
export function tryPuzzle<Board>(
  game: string,
  id: string,
  moves: readonly string[],
  aided = false,
): Promise<Tried<Board>> {
  const body = { moves, aided, ...calendar() };
  return request("POST", `/puzzles/${game}/${encodeURIComponent(id)}`, { body });
}
