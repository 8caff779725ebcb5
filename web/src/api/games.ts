import { request, requestFile, requestText } from "./request";
import type { Imported, NewGame, Replay, Seating, Show, Snapshot } from "./types";
import type { Games, Settled, Tally } from "./types.gen";

export function createGame(game: NewGame): Promise<Seating> {
  return request("POST", "/games", { body: game });
}

export type Stage = "finished" | "unfinished";

/** A page of the owner's games, the latest played first. `before` is the `next` of the page before. */
export function listGames(stage: Stage, limit: number, before?: string, game?: string): Promise<Games> {
  const query = { [stage]: "1", limit: `${limit}`, ...(before && { before }), ...(game && { game }) };
  return request("GET", `/games?${new URLSearchParams(query)}`);
}

/** How the owner has done against each opponent. */
export async function fetchTallies(): Promise<Tally[]> {
  return (await request<{ tallies: Tally[] }>("GET", "/record")).tallies;
}

export function deleteGame(id: string): Promise<void> {
  return request("DELETE", `/games/${id}`);
}

export function importGames(file: File): Promise<Imported> {
  return request("POST", "/games/import", { body: file });
}

/** A game as a spectator sees it. */
export function fetchGame(id: string): Promise<Snapshot> {
  return request("GET", `/games/${id}`);
}

/** The frames of `count` plies, from the one of that number. */
export function fetchFrames<Board>(
  id: string,
  token: string | null,
  from: number,
  count: number,
): Promise<Replay<Board>> {
  return request("GET", `/games/${id}/replay?from=${from}&count=${count}`, { token });
}

/** A game's record, holding what that seat may know. */
export function fetchRecord(id: string, token: string | null): Promise<File> {
  return requestFile(`/games/${id}/record`, { token });
}

/** A picture's address. The text goes in a body, which no proxy logs. */
export async function drawQRCode(text: string): Promise<string> {
  return `data:image/svg+xml,${encodeURIComponent(await requestText("POST", "/qr", { body: { text } }))}`;
}

/** Plays moves with no table, for pictures, lessons and analysis. */
export function show<Board>(body: Show, signal?: AbortSignal): Promise<Replay<Board>> {
  return request("POST", "/show", { body, signal });
}

export function fetchSettled(id: string, token: string | null, signal: AbortSignal): Promise<Settled> {
  return request("GET", `/games/${id}/finish`, { token, signal });
}

/** Plays out a settled game. The table's socket brings the moves. */
export async function finishGame(id: string, token: string | null, rev: number): Promise<void> {
  await request("POST", `/games/${id}/finish`, { token, body: { rev } });
}
