import { batch, signal } from "@preact/signals";
import { show } from "../../api/games";
import type { Replay } from "../../api/types";
import type { Lesson, Step } from "../../contract/coaching";
import { marksOf } from "../../kit/marks-of";
import { toastError } from "../../kit/notices";
import type { Input, Marks } from "../../kit/scene";
import { Sandbox } from "../sandbox";

/** One go at a lesson. */
export class Practice {
  readonly lesson: Lesson;
  readonly sandbox: Sandbox;
  /** What was wrong with the last move, if anything. */
  readonly correction = signal<string>();
  private readonly stepsDone = signal(0);
  private readonly waiting = signal(false);
  private readonly game: string;
  private moves: readonly string[];

  static async begin(game: string, lesson: Lesson, signal: AbortSignal): Promise<Practice> {
    return new Practice(game, lesson, await show({ game, ...lesson.situation }, signal));
  }

  private constructor(game: string, lesson: Lesson, opening: Replay) {
    this.game = game;
    this.lesson = lesson;
    this.sandbox = new Sandbox(opening);
    this.moves = lesson.situation.moves ?? [];
  }

  /** The step that is waiting, or none once the lesson is learnt. */
  get step(): Step | undefined {
    return this.lesson.steps[this.stepsDone.value];
  }

  get input(): Input<unknown> | undefined {
    const { step } = this;
    if (!step || this.waiting.value) return undefined;
    return this.sandbox.input((move) => void this.play(step, move));
  }

  get marks(): Marks | undefined {
    const { step, input } = this;
    if (!step || !input) return undefined;
    const answer = input.previews[step.answers[0]];
    return this.correction.value && answer ? marksOf(answer) : step.marks;
  }

  private async play(step: Step, move: string): Promise<void> {
    if (this.waiting.peek()) return;
    const right = step.answers.includes(move);
    const moves = [...this.moves, move, ...(right ? (step.replies ?? []) : [])];
    this.waiting.value = true;
    try {
      const replay = await show({ game: this.game, ...this.lesson.situation, moves });
      if (right) this.advance(replay, moves);
      else this.takeBack(replay, step.slips?.[move] ?? step.correction);
    } catch (error) {
      toastError(error);
    }
    this.waiting.value = false;
  }

  private advance(replay: Replay, moves: readonly string[]): void {
    batch(() => {
      this.sandbox.show(replay, this.moves.length);
      this.moves = moves;
      this.correction.value = undefined;
      this.stepsDone.value++;
    });
  }

  private takeBack(replay: Replay, correction: string): void {
    this.correction.value = correction;
    void this.sandbox.tryOut(replay);
  }
}
