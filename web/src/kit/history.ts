import { signal } from "@preact/signals";
import type { Replay } from "../api/types";
import { toastError } from "./notices";
import type { Playback } from "./playback";
import { type FetchFrames, ReplayPages } from "./replay-pages";
import type { Scene } from "./scene";

/** The scene after that many plies of a game. */
export function sceneAt<Board>(replay: Replay<Board>, plies: number): Scene<Board> {
  const frame = replay.frames[plies - 1];
  return frame ? { view: frame.view, ply: frame } : { view: replay.start };
}

export interface Source<Board> {
  present(): { plies: number; rev: number; scene: Scene<Board> };
  fetch: FetchFrames<Board>;
}

const BETWEEN_MOVES_MS = 250;

/** Looks back through a game on the table's own board. */
export class History<Board> {
  /** How many plies into the game the board is, or undefined at the present. */
  readonly at = signal<number>();
  /** Set while the game plays itself through. */
  readonly rolling = signal(false);
  private readonly playback: Playback<Board>;
  private readonly source: Source<Board>;
  private fetched: { rev: number; pages: ReplayPages<Board> } | undefined;
  /** Rises with each request, so that an earlier one that is still waiting gives way. */
  private requests = 0;

  constructor(playback: Playback<Board>, source: Source<Board>) {
    this.playback = playback;
    this.source = source;
  }

  step(by: number): void {
    void this.go((this.at.peek() ?? this.source.present().plies) + by);
  }

  async go(plies: number): Promise<void> {
    this.rolling.value = false;
    const last = this.source.present().plies;
    if (plies >= last && this.at.peek() === undefined) return;
    const request = await this.show(Math.min(Math.max(plies, 0), last));
    if (request === this.requests && plies >= last) this.at.value = undefined;
  }

  /** Plays the game through, from the board's position or else from the start. */
  async roll(): Promise<void> {
    this.rolling.value = true;
    const last = this.source.present().plies;
    for (let plies = this.at.peek() ?? 0; plies <= last; plies++) {
      const request = await this.show(plies);
      await this.playback.settled();
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_MOVES_MS));
      if (request !== this.requests || !this.rolling.peek()) return;
    }
    this.toPresent();
  }

  toPresent(): void {
    this.requests++;
    this.rolling.value = false;
    if (this.at.peek() === undefined) return;
    this.at.value = undefined;
    this.playback.cut(this.source.present().scene);
  }

  /** The game's frames, as of its present revision. */
  get pages(): ReplayPages<Board> {
    const { rev } = this.source.present();
    if (this.fetched?.rev !== rev) this.fetched = { rev, pages: new ReplayPages(this.source.fetch) };
    return this.fetched.pages;
  }

  private async show(plies: number): Promise<number> {
    const request = ++this.requests;
    const from = this.at.peek();
    this.at.value = plies;
    try {
      const scene = await this.pages.sceneAt(plies);
      // A step forward is acted out.
      const before = from === plies - 1 ? await this.pages.sceneAt(from) : undefined;
      if (request !== this.requests) return request;
      this.playback.cut(before ?? scene);
      if (before && scene.ply) this.playback.push([scene.ply], "at once");
    } catch (error) {
      toastError(error);
      this.toPresent();
    }
    return request;
  }
}
