import { batch, signal } from "@preact/signals";
import { fetchReview, type Judgement, type Review } from "../../api/coach";
import { fetchGame, fetchReplay, show } from "../../api/games";
import { isSeat, otherSeat, type Replay, SEATS, type Seat, type Snapshot } from "../../api/types";
import type { Box } from "../../contract/box";
import type { Subject } from "../../contract/coaching";
import { announce, toastError } from "../../kit/notices";
import { boxNamed } from "../../shell/boxes";
import { playOn } from "../../shell/opponent";
import { Sandbox } from "../sandbox";
import { openSubject } from "../subject";
import { isSlip } from "./verdicts";

/** Stepping on from a slip acts out the slip too. */
const MOST_ACTED = 2;

export type Work =
  | { state: "running"; done: number; total: number }
  | { state: "cancelled" }
  | { state: "failed"; error: unknown }
  | { state: "done"; review: Review };

/** The seat that the reader takes in a retry, and how many moves are kept. */
interface RetryPoint {
  seat: Seat;
  plies: number;
}

/** The game last read, so that coming back from a retry or the analysis board finds it as it was. */
let latest: Walkthrough | undefined;

/** A game being gone over: its review, and the move that the reader has reached. */
export class Walkthrough {
  readonly subject: Subject;
  readonly game: Snapshot;
  readonly replay: Replay;
  readonly sandbox: Sandbox;
  readonly work = signal<Work>({ state: "running", done: 0, total: 0 });
  /** The number of the move under discussion, or 0 at the start. */
  readonly at = signal(0);
  /** The move that the reader asked to see acted out, played or better. */
  readonly watched = signal<string>();
  private browsed = false;
  private running: AbortController | undefined;

  static async open(id: string, boxes: readonly Box[]): Promise<Walkthrough> {
    const game = await fetchGame(id);
    if (latest?.game.id !== id || latest.game.rev !== game.rev) {
      latest = new Walkthrough(
        game,
        ...(await Promise.all([openSubject(boxNamed(boxes, game.game)), fetchReplay(id, null)])),
      );
    }
    return latest;
  }

  private constructor(game: Snapshot, subject: Subject, replay: Replay) {
    this.subject = subject;
    this.game = game;
    this.replay = replay;
    this.sandbox = new Sandbox(replay);
    this.at.value = replay.frames.length;
  }

  get review(): Review | undefined {
    const work = this.work.value;
    return work.state === "done" ? work.review : undefined;
  }

  /** The one seat that was not a computer's, if there is just one. */
  get person(): Seat | undefined {
    const people = SEATS.filter((seat) => this.game.seats[seat].kind !== "computer");
    return people.length === 1 ? people[0] : undefined;
  }

  /** The moves that have a lesson in them. The board waits before each, to show the choice. */
  private get stops(): number[] {
    const { moves = [], shots = [] } = this.review ?? {};
    return [...moves.filter(isSlip), ...shots].map(({ ply }) => ply);
  }

  /** The slips that the reader has most to learn from, the costliest first: the person's, or else both sides'. */
  get slips(): Judgement[] {
    const slips = this.review?.moves.filter(isSlip).toSorted((a, b) => b.loss - a.loss) ?? [];
    const own = slips.filter(({ seat }) => seat === this.person);
    return own.length > 0 ? own : slips;
  }

  /** The next such slip or the next shot, going round to the first. */
  get nextStop(): number | undefined {
    const plies = [...this.slips, ...(this.review?.shots ?? [])].map(({ ply }) => ply).sort((a, b) => a - b);
    return plies.find((ply) => ply > this.at.value) ?? plies[0];
  }

  async begin(): Promise<void> {
    if (this.review) return;
    const running = new AbortController();
    this.running = running;
    const onProgress = (done: number, total: number): void => {
      this.work.value = { state: "running", done, total };
    };
    onProgress(0, this.replay.frames.length);
    try {
      const review = await fetchReview(this.game.id, running.signal, onProgress);
      this.work.value = { state: "done", review };
      const opening = this.browsed ? undefined : (this.slips[0]?.ply ?? this.stops[0]);
      this.go(opening ?? this.at.peek());
      announce(review.summary);
    } catch (error) {
      if (!running.signal.aborted) this.work.value = { state: "failed", error };
    }
  }

  cancel(): void {
    this.running?.abort();
    if (this.work.peek().state === "running") this.work.value = { state: "cancelled" };
  }

  go(number: number): void {
    const at = Math.min(Math.max(number, 0), this.replay.frames.length);
    const plies = this.stops.includes(at) ? at - 1 : at;
    const ahead = plies - this.sandbox.plies;
    const acted = this.watched.peek() === undefined && ahead > 0 && ahead <= MOST_ACTED ? ahead : 0;
    this.browsed = true;
    batch(() => {
      this.at.value = at;
      this.watched.value = undefined;
      this.sandbox.show({ ...this.replay, frames: this.replay.frames.slice(0, plies) }, plies - acted);
    });
  }

  /** Acts out a move in place of the one under discussion. Asked again, it puts the board back. */
  async watch(move: string): Promise<void> {
    const at = this.at.peek();
    if (this.watched.peek() === move) return this.go(at);
    this.watched.value = move;
    const { layout, position } = this.replay.setup;
    try {
      const moves = [...this.game.history.slice(0, at - 1), move];
      const replay = await show({ game: this.game.game, layout, position, moves });
      if (this.at.peek() === at && this.watched.peek() === move) this.sandbox.show(replay, at - 1);
    } catch (error) {
      toastError(error);
      this.go(this.at.peek());
    }
  }

  /** Where a retry begins: the person's nearest real choice, or with two people the move under discussion. */
  get retryPoint(): RetryPoint | undefined {
    if (this.subject.info.secrets) return this.lastSecret;
    const { frames, start } = this.replay;
    const from = Math.max(this.at.value - 1, 0);
    const mover = frames[from]?.seat ?? start.turn;
    const seat = this.person ?? (isSeat(mover) ? mover : 0);
    const { pass } = this.subject.info;
    const turns = [start, ...frames.map(({ view }) => view)].flatMap(({ turn, outcome }, plies) =>
      turn === seat && !outcome && !frames[plies]?.lines.includes(pass ?? "") ? [plies] : [],
    );
    const plies = turns.find((turn) => turn >= from) ?? turns.at(-1);
    return plies === undefined ? undefined : { seat, plies };
  }

  /** The review has given the secrets away, so a retry goes back to let the latest be made afresh. */
  private get lastSecret(): RetryPoint | undefined {
    const { frames, start } = this.replay;
    const views = [start, ...frames.slice(0, this.sandbox.plies).map(({ view }) => view)];
    // The side that hides makes the first move.
    const plies = views.findLastIndex(({ turn, outcome }) => turn === start.turn && !outcome);
    return this.review && this.person !== undefined ? { seat: this.person, plies } : undefined;
  }

  async retry(): Promise<void> {
    if (!this.retryPoint) return;
    const { seat, plies } = this.retryPoint;
    const { kind, player } = this.game.seats[otherSeat(seat)];
    // A record adds what came of a move, after an "=" or on further lines.
    const moves = this.replay.frames
      .slice(0, plies)
      .map(({ lines: [line = ""] }) => line.replace(/ =.*/, ""));
    await playOn(this.game, moves, seat, kind === "computer" ? player : undefined);
  }
}
