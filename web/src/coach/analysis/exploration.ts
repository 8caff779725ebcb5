import { batch, type Signal, signal } from "@preact/signals";
import { show } from "../../api/games";
import { explain, isPassing } from "../../api/request";
import type { CatalogGame, Frame, Replay } from "../../api/types";
import { toastError } from "../../kit/notices";
import type { Input } from "../../kit/scene";
import { type Sequence, sequencePasted } from "../../shell/analysis-link";
import { Sandbox } from "../sandbox";

function movesOf(frames: readonly Frame[]): string[] {
  return frames.flatMap((frame) => frame.lines);
}

/** The analysis board's position, and the moves tried from it. */
export class Exploration {
  readonly sandbox: Sandbox;
  /** Every move tried. Those beyond the board's wait to be stepped through. */
  readonly frames: Signal<readonly Frame[]>;
  /** How many of them have been made, or are about to be. */
  readonly at: Signal<number>;
  /** Why the last position offered was refused. */
  readonly fault = signal<string>();
  private readonly waiting = signal(false);
  private readonly info: CatalogGame;
  private asking = new AbortController();

  /** If the sequence is not a legal one, it opens on `opening` and says why. */
  static async open(info: CatalogGame, sequence: Sequence, opening: string): Promise<Exploration> {
    try {
      return new Exploration(info, await show({ game: info.name, ...sequence }));
    } catch (error) {
      if (isPassing(error)) throw error;
      const exploration = new Exploration(info, await show({ game: info.name, position: opening }));
      exploration.fault.value = `That link could not be opened. ${explain(error)}`;
      return exploration;
    }
  }

  private constructor(info: CatalogGame, replay: Replay) {
    this.info = info;
    this.sandbox = new Sandbox(replay);
    this.frames = signal(replay.frames);
    this.at = signal(replay.frames.length);
  }

  /** How the position on the board was reached. */
  get sequence(): Sequence {
    const { start, frames } = this.sandbox.replay.value;
    return { position: start.position ?? "", moves: movesOf(frames) };
  }

  get input(): Input<unknown> | undefined {
    return this.waiting.value ? undefined : this.sandbox.input((move) => void this.play(move));
  }

  /** Starts afresh from a pasted position or link. Returns whether it is a legal one. */
  async load(text: string): Promise<boolean> {
    try {
      const sequence = sequencePasted(text);
      // The server would take no position to mean the opening, and the moves tried would be lost.
      if (!sequence.position) throw new Error("there is no position in that");
      const replay = await this.ask(sequence);
      if (!replay) return false;
      this.frames.value = replay.frames;
      this.settle(replay, replay.frames.length);
      return true;
    } catch (error) {
      this.fault.value = explain(error);
      return false;
    }
  }

  /** Makes a move, and then any pass that it forces. */
  async play(move: string): Promise<void> {
    if (this.waiting.peek()) return;
    const { position, moves } = this.sequence;
    const { pass } = this.info;
    try {
      let replay = await this.ask({ position, moves: [...moves, move] });
      if (pass && replay?.frames.at(-1)?.view.moves.includes(pass)) {
        replay = await this.ask({ position, moves: [...moves, move, pass] });
      }
      if (!replay) return;
      const tried = movesOf(this.frames.peek());
      if (movesOf(replay.frames).some((made, i) => made !== tried[i])) this.frames.value = replay.frames;
      this.settle(replay, moves.length);
    } catch (error) {
      toastError(error);
    }
  }

  async go(plies: number): Promise<void> {
    this.at.value = plies;
    try {
      const replay = await this.ask({ ...this.sequence, moves: movesOf(this.frames.peek().slice(0, plies)) });
      if (replay) this.settle(replay, plies === this.sandbox.plies + 1 ? plies - 1 : plies);
    } catch (error) {
      this.at.value = this.sandbox.plies;
      toastError(error);
    }
  }

  private settle(replay: Replay, known: number): void {
    batch(() => {
      this.fault.value = undefined;
      this.at.value = replay.frames.length;
      this.sandbox.show(replay, known);
    });
  }

  /** Gives nothing if a later question has taken this one's place. */
  private async ask(sequence: Sequence): Promise<Replay | undefined> {
    this.asking.abort();
    this.asking = new AbortController();
    const { signal: stale } = this.asking;
    this.waiting.value = true;
    try {
      const replay = await show({ game: this.info.name, ...sequence }, stale);
      return stale.aborted ? undefined : replay;
    } catch (error) {
      if (stale.aborted) return undefined;
      throw error;
    } finally {
      if (!stale.aborted) this.waiting.value = false;
    }
  }
}
