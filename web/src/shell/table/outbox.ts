import { hasCode, isPassing } from "../../api/request";

/** Where a game stands: its revision, and whose turn it is. */
export interface Standing {
  rev: number;
  turn: number;
}

export type Unsent = Standing & { move: string };

export interface Post {
  /** Set if partners move too, so that other moves may come between two of these. */
  shared?: boolean;
  /** Notes the move that is on its way, in case the page is closed first. */
  keep(unsent: Unsent | undefined): void;
  send(at: Standing, move: string): Promise<Standing>;
  refused(error: unknown): void;
  wait(ms: number): Promise<void>;
}

const RETRY_MS = 500;

/**
 * Sends moves in order. One that gets no answer is sent again with the same
 * revision, so it is played exactly once.
 */
export class Outbox {
  private readonly post: Post;
  /** The last move to be played, once all those waiting have been answered. */
  private latest: Promise<{ before: Standing; after: Standing } | undefined> = Promise.resolve(undefined);

  constructor(post: Post) {
    this.post = post;
  }

  /**
   * A move made before the last was answered follows it if that one simply
   * left the same seat to move, and is dropped otherwise.
   */
  play(at: Standing, move: string): Promise<unknown> {
    this.latest = this.latest.then(async (last) => {
      const overtaken = last !== undefined && last.after.rev > at.rev;
      const simple = overtaken && (this.post.shared || last.after.rev === last.before.rev + 1);
      if (overtaken && (last.after.turn !== at.turn || !simple)) return last;
      const before = overtaken ? last.after : at;
      this.post.keep({ rev: before.rev, turn: before.turn, move });
      const after = await this.deliver(before, move);
      this.post.keep(undefined);
      return after ? { before, after } : last;
    });
    return this.latest;
  }

  private async deliver(at: Standing, move: string): Promise<Standing | undefined> {
    for (;;) {
      try {
        return await this.post.send(at, move);
      } catch (error) {
        if (!isPassing(error)) {
          // The table shows by itself that it has moved on, or that the game has ended.
          if (!hasCode(error, "stale", "game_over")) this.post.refused(error);
          return undefined;
        }
        await this.post.wait(RETRY_MS);
      }
    }
  }
}
