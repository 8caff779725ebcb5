import { request, stream } from "../../../api/request";
import type { Balanced, Balancing, Layout } from "../../../api/types";

import { type Draft, layoutOf, readDraft } from "./draft";

export async function generate(seed: number, width: number, height: number): Promise<Draft> {
  return readDraft(
    await request<Layout>("POST", "/layouts/jaws/generate", { body: { seed, width, height } }),
  );
}

/** Fills in what a drawing lacks, and keeps the rest. */
export async function complete(draft: Draft): Promise<Draft> {
  return readDraft(await request<Layout>("POST", "/layouts/jaws/complete", { body: layoutOf(draft) }));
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
