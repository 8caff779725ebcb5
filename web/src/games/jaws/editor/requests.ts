import { show } from "../../../api/games";
import { request, stream } from "../../../api/request";
import type { Balanced, Balancing, Layout } from "../../../api/types";
import { gameInfo } from "../../../shell/catalog";
import type { Board } from "../types.gen";
import { type Draft, layoutOf, readDraft } from "./draft";

const LUCKY_SEEDS = 100_000;

/** A seed from 1 up, short enough to tell a friend. */
export function luckySeed(): number {
  return 1 + Math.floor(Math.random() * LUCKY_SEEDS);
}

/** A board with every rule on, whose events and powers come with their names and sentences. */
export async function everyRule(): Promise<Board> {
  return (await show<Board>({ game: "jaws", map: gameInfo("jaws").featured })).start.board;
}

export async function generate(seed: number, width: number, height: number): Promise<Draft> {
  return readDraft(
    await request<Layout>("POST", "/layouts/jaws/generate", { body: { seed, width, height } }),
  );
}

/** Fills in what a drawing lacks, and keeps the rest. Its warnings say what could not be done. */
export function complete(draft: Draft): Promise<Layout> {
  return request("POST", "/layouts/jaws/complete", { body: layoutOf(draft) });
}

/** Has the computer play a map against itself until it finds fair numbers. */
export async function balance(
  draft: Draft,
  onProgress: (done: number, total: number) => void,
  signal: AbortSignal,
): Promise<Balanced> {
  for await (const line of stream<Balancing>("POST", "/layouts/jaws/balance", {
    body: layoutOf(draft),
    signal,
  })) {
    if (line.result) return line.result;
    if (line.error) throw new Error(line.error);
    onProgress(line.done ?? 0, line.total ?? 1);
  }
  throw new Error("the simulation stopped before it had an answer");
}
