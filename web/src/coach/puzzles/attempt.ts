import { batch, type Signal, signal } from "@preact/signals";
import { type Puzzle, type Tried, tryPuzzle } from "../../api/coach";
import { toastError } from "../../kit/notices";
import type { Input } from "../../kit/scene";
import { Sandbox } from "../sandbox";
import { isDeduction } from "./groups";

/** One go at a puzzle. A wrong move is answered on the board, and then taken back. */
export class Attempt {
  readonly puzzle: Puzzle;
  readonly sandbox: Sandbox;
  /** What the server made of the last move. */
  readonly marked: Signal<Tried<unknown>>;
  /** The next move of the solution, once it has been asked for. */
  readonly revealed = signal<string>();
  /** Set once any move has been revealed. */
  helped = false;
  private readonly waiting = signal(false);
  private readonly game: string;
  private tries: readonly string[] = [];

  static async begin(game: string, puzzle: Puzzle): Promise<Attempt> {
    return new Attempt(game, puzzle, await tryPuzzle(game, puzzle.id, []));
  }

  private constructor(game: string, puzzle: Puzzle, opening: Tried<unknown>) {
    this.game = game;
    this.puzzle = puzzle;
    this.sandbox = new Sandbox(opening.replay);
    this.marked = signal(opening);
  }

  get solved(): boolean {
    return this.marked.value.status === "solved";
  }

  get input(): Input<unknown> | undefined {
    return this.solved || this.waiting.value ? undefined : this.sandbox.input((move) => void this.play(move));
  }

  /** Shows the next move. A solver who has left the known solution is first put back on it. */
  async reveal(): Promise<void> {
    const { solution } = this.puzzle;
    const strayed = (): boolean =>
      this.sandbox.replay.peek().frames.some(({ lines }, i) => lines[0] !== solution[i]);
    if (this.waiting.peek()) return;
    if (isDeduction(this.puzzle)) return this.askTheWay();
    while (strayed()) if (!(await this.submit(this.tries.slice(0, -1)))) return;
    this.helped = true;
    this.sandbox.catchUp();
    this.revealed.value = solution[this.sandbox.plies];
  }

  /** A deduction's solution stays with the server, which has no next move for a solver who has strayed. */
  private async askTheWay(): Promise<void> {
    let { tries } = this;
    while (await this.submit(tries, true)) {
      this.helped = true;
      this.revealed.value = this.marked.peek().next?.move;
      if (this.revealed.peek() || tries.length === 0) return;
      tries = tries.slice(0, -1);
    }
  }

  /** What a deduction's wrong moves found out would spoil it, so it starts again. */
  private takeBack(wrong: Tried<unknown>): void {
    void this.sandbox.tryOut(wrong.replay);
    if (!isDeduction(this.puzzle)) return;
    this.tries = [];
    this.sandbox.replay.value = { ...wrong.replay, frames: [] };
  }

  private async play(move: string): Promise<void> {
    if (!this.waiting.peek()) await this.submit([...this.tries, move]);
  }

  private async submit(tries: readonly string[], aided = this.helped): Promise<boolean> {
    this.waiting.value = true;
    try {
      const marked = await tryPuzzle(this.game, this.puzzle.id, tries, aided);
      batch(() => {
        this.marked.value = marked;
        this.revealed.value = undefined;
        if (marked.status === "wrong") return this.takeBack(marked);
        this.tries = tries;
        this.sandbox.show(marked.replay, Math.min(this.sandbox.plies, marked.replay.frames.length));
      });
      return true;
    } catch (error) {
      toastError(error);
      return false;
    } finally {
      this.waiting.value = false;
    }
  }
}
