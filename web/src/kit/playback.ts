import { batch, type Signal, signal } from "@preact/signals";
import type { Frame } from "../api/types";
import type { Scene } from "./scene";
import { Stage } from "./stage";

/** With more moves than this waiting, the board catches up instead of falling further behind. */
const LONGEST_QUEUE = 16;
/** Long enough for the board to be drawn and to start its script. */
const DRAWING_MS = 40;

/** How much faster than usual hurried moves are shown. */
const HURRY = 4;

/** Shows moves one after another, each acted out, however fast they arrive. */
export class Playback<Board> {
  readonly scene: Signal<Scene<Board>>;
  /** Set while moves are being acted out or wait to be. */
  readonly busy = signal(false);
  /** Set while they are those of `hurry`. */
  hurried = false;
  private queue: Frame<Board>[] = [];
  private stage: Stage | undefined;
  private running = Promise.resolve();
  private readonly pauseBefore: (frame: Frame<Board>) => number;

  /** `pauseBefore` gives the milliseconds to wait before showing a move. */
  constructor(first: Scene<Board>, pauseBefore: (frame: Frame<Board>) => number = () => 0) {
    this.scene = signal(first);
    this.pauseBefore = pauseBefore;
  }

  push(frames: readonly Frame<Board>[], pace: "paced" | "at once" = "paced"): void {
    this.queue.push(...frames);
    if (this.queue.length > LONGEST_QUEUE) this.catchUp();
    else if (!this.busy.peek()) this.running = this.run(pace === "paced" ? this.pauseBefore : () => 0);
  }

  /** Shows any number of moves, fast. */
  hurry(frames: readonly Frame<Board>[]): void {
    this.catchUp();
    this.queue = [...frames];
    this.hurried = true;
    this.running = this.run(() => 0, HURRY);
  }

  /** Resolves when the moves pushed so far have been shown or skipped. */
  settled(): Promise<void> {
    return this.running;
  }

  /** Ends all animation and shows the newest position. */
  catchUp(): void {
    const newest = this.queue.at(-1);
    this.cut(newest ? { view: newest.view, ply: newest } : this.scene.peek());
  }

  /** Shows a position at once, forgetting any moves that wait. */
  cut(scene: Scene<Board>): void {
    this.queue = [];
    this.hurried = false;
    this.stage?.skip();
    this.stage = undefined;
    batch(() => {
      this.scene.value = scene;
      this.busy.value = false;
    });
  }

  private async run(pauseBefore: (frame: Frame<Board>) => number, speed = 1): Promise<void> {
    for (let frame = this.queue[0]; frame; frame = this.queue[0]) {
      this.busy.value = true;
      const stage = new Stage(speed);
      this.stage = stage;
      const pause = pauseBefore(frame);
      if (pause > 0) await stage.pause(pause);
      if (this.stage !== stage) return;
      this.queue.shift();
      this.scene.value = { view: frame.view, ply: frame, fresh: { stage, before: this.scene.peek().view } };
      await stage.pause(DRAWING_MS * speed);
      await stage.finished();
      if (this.stage !== stage) return;
      // A board that is drawn later, as after a pause, must not act the move out again.
      stage.skip();
    }
    this.hurried = false;
    this.busy.value = false;
  }
}
