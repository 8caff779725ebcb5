import type { Frame, Replay, View } from "../api/types";

/** A long game on a large board is too much to fetch whole. */
export const PLIES_A_PAGE = 60;

/** The page that holds a ply. The start is on the first. */
export function pageOf(ply: number): number {
  return Math.floor(Math.max(ply - 1, 0) / PLIES_A_PAGE);
}

export type FetchFrames<Board> = (from: number, count: number) => Promise<Replay<Board>>;

/** A game's frames, fetched a page at a time when they are first wanted. */
export class ReplayPages<Board = unknown> {
  private readonly fetch: FetchFrames<Board>;
  private readonly pages = new Map<number, Promise<Replay<Board>>>();

  constructor(fetch: FetchFrames<Board>) {
    this.fetch = fetch;
  }

  page(number: number): Promise<Replay<Board>> {
    const page = this.pages.get(number) ?? this.fetch(number * PLIES_A_PAGE + 1, PLIES_A_PAGE);
    this.pages.set(number, page);
    page.catch(() => this.pages.delete(number));
    return page;
  }

  /** The position after that many plies, and the last of them. */
  async sceneAt(plies: number): Promise<{ view: View<Board>; ply?: Frame<Board> }> {
    const { start, frames } = await this.page(pageOf(plies));
    const ply = frames.find(({ number }) => number === plies);
    return { view: ply?.view ?? start, ply };
  }

  /** The stretch of the game between two positions, as a replay of its own. */
  async between(from: number, to: number): Promise<Replay<Board>> {
    const { setup } = await this.page(pageOf(to));
    const frames: Frame<Board>[] = [];
    for (let number = from + 1; number <= to; number++) {
      const { ply } = await this.sceneAt(number);
      if (ply) frames.push(ply);
    }
    return { plies: frames.length, setup, start: (await this.sceneAt(from)).view, frames };
  }
}
