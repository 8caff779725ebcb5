import { batch, signal } from "@preact/signals";
import { fetchReview, type Judgement, type Review } from "../../api/coach";
import { fetchFrames, fetchGame, show } from "../../api/games";
import {
  type Frame,
  isSeat,
  otherSeat,
  type Replay,
  SEATS,
  type Seat,
  type Snapshot,
  type View,
} from "../../api/types";
import type { Box } from "../../contract/box";
import type { Subject } from "../../contract/coaching";
import { announce, toastError } from "../../kit/notices";
import { ReplayPages } from "../../kit/replay-pages";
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
  readonly start: View;
  readonly sandbox: Sandbox;
  readonly work = signal<Work>({ state: "running", done: 0, total: 0 });
  /** How far a deeper review has got, while the one in hand is still shown. */
  readonly deepening = signal<{ done: number; total: number }>();
  /** The number of the move under discussion, or 0 at the start. */
  readonly at = signal(0);
  /** That move, once it has been fetched. */
  readonly frame = signal<Frame>();
  /** The move that the reader asked to see acted out, played or better. */
  readonly watched = signal<string>();
  private readonly pages: ReplayPages;
  /** How many moves have been made on the board. */
  private shown: number;
  private browsed = false;
  private running: AbortController | undefined;

  static async open(id: string, boxes: readonly Box[]): Promise<Walkthrough> {
    const game = await fetchGame(id);
    if (latest?.game.id !== id || latest.game.rev !== game.rev) {
      const pages = new ReplayPages((from, count) => fetchFrames(id, null, from, count));
      const [subject, { start }, end] = await Promise.all([
        openSubject(boxNamed(boxes, game.game)),
        fetchFrames(id, null, 1, 0),
        pages.between(Math.max(game.plies - 1, 0), game.plies),
      ]);
      latest = new Walkthrough(game, subject, pages, start, end);
    }
    return latest;
  }

  private constructor(game: Snapshot, subject: Subject, pages: ReplayPages, start: View, end: Replay) {
    this.subject = subject;
    this.game = game;
    this.pages = pages;
    this.start = start;
    this.sandbox = new Sandbox(end);
    this.shown = game.plies;
    this.at.value = game.plies;
    this.frame.value = end.frames.at(-1);
  }

  /** How many moves lead to the position under discussion. */
  get plies(): number {
    const at = this.at.value;
    return this.stops.includes(at) ? at - 1 : at;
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
    // A shot that wins the hunt is not kept waiting, or the board would never reach the end.
    const unfinished = shots.filter(({ ply, hit }) => !hit || ply < this.game.plies);
    return [...moves.filter(isSlip), ...unfinished].map(({ ply }) => ply);
  }

  /** The slips that the reader has most to learn from, the costliest first: the person's, or else both sides'. */
  get slips(): Judgement[] {
    const slips = this.review?.moves.filter(isSlip).toSorted((a, b) => b.loss - a.loss) ?? [];
    const own = slips.filter(({ seat }) => seat === this.person);
    return own.length > 0 ? own : slips;
  }

  /** The next such slip or the next shot, going round to the first. */
  get nextStop(): number | undefined {
    return this.moments.find((ply) => ply > this.at.value) ?? this.moments[0];
  }

  private get moments(): number[] {
    const { shots = [], rounds = [] } = this.review ?? {};
    const faults = rounds.flatMap(({ notes }) => notes.filter(isSlip));
    const own = faults.filter(({ seat }) => seat === (this.person ?? seat));
    return [...this.slips, ...shots, ...own].map(({ ply }) => ply).sort((a, b) => a - b);
  }

  async begin(): Promise<void> {
    if (this.review) return;
    const running = new AbortController();
    this.running = running;
    const onProgress = (done: number, total: number): void => {
      this.work.value = { state: "running", done, total };
    };
    onProgress(0, this.game.plies);
    try {
      const review = await fetchReview(this.game.id, running.signal, onProgress);
      this.work.value = { state: "done", review };
      const opening = this.browsed ? undefined : (this.slips[0]?.ply ?? this.moments[0]);
      this.go(opening ?? this.at.peek());
      announce(review.summary);
    } catch (error) {
      if (!running.signal.aborted) this.work.value = { state: "failed", error };
    }
  }

  async deepen(nodes: number): Promise<void> {
    const running = new AbortController();
    this.running = running;
    const onProgress = (done: number, total: number): void => {
      if (!running.signal.aborted) this.deepening.value = { done, total };
    };
    onProgress(0, this.game.plies);
    try {
      const review = await fetchReview(this.game.id, running.signal, onProgress, nodes);
      if (!this.isOfThisGame(review)) throw new Error("this game has changed: reload the page to review it");
      this.work.value = { state: "done", review };
      this.go(this.at.peek());
      announce(review.summary);
    } catch (error) {
      if (!running.signal.aborted) toastError(error);
    }
    if (this.running === running) this.deepening.value = undefined;
  }

  /** An unfinished game may have gone on, or been undone, in another tab. */
  private isOfThisGame({ moves }: Review): boolean {
    return `${moves.map(({ move }) => move)}` === `${this.game.history}`;
  }

  cancel(): void {
    this.running?.abort();
    this.deepening.value = undefined;
    if (this.work.peek().state === "running") this.work.value = { state: "cancelled" };
  }

  go(number: number): void {
    const at = Math.min(Math.max(number, 0), this.game.plies);
    const detoured = this.watched.peek() !== undefined;
    this.browsed = true;
    batch(() => {
      this.at.value = at;
      this.watched.value = undefined;
      if (this.frame.peek()?.number !== at) this.frame.value = undefined;
    });
    this.draw(at, detoured).catch((error: unknown) => {
      if (this.at.peek() === at) this.at.value = this.shown;
      toastError(error);
    });
  }

  private async draw(at: number, detoured: boolean): Promise<void> {
    const { plies } = this;
    const stretch = await this.pages.between(Math.max(plies - MOST_ACTED, 0), plies);
    const { ply } = await this.pages.sceneAt(at);
    if (this.at.peek() !== at) return;
    const ahead = plies - this.shown;
    const acted = !detoured && ahead > 0 && ahead <= MOST_ACTED ? ahead : 0;
    this.shown = plies;
    batch(() => {
      this.frame.value = ply;
      this.sandbox.show(stretch, stretch.frames.length - acted);
    });
  }

  /** Acts out a move in place of the one under discussion. Asked again, it puts the board back. */
  async watch(move: string): Promise<void> {
    const at = this.at.peek();
    if (this.watched.peek() === move) return this.go(at);
    this.watched.value = move;
    const { layout, position } = this.game.setup;
    try {
      const moves = [...this.game.history.slice(0, at - 1), move];
      const replay = await show({ game: this.game.game, layout, position, moves });
      if (this.at.peek() === at && this.watched.peek() === move) this.sandbox.show(replay, at - 1);
    } catch (error) {
      toastError(error);
      this.go(this.at.peek());
    }
  }

  /** A game with secrets is tried again only by its one person, once the review has given them away. */
  get canRetry(): boolean {
    return !this.subject.info.secrets || (this.review !== undefined && this.person !== undefined);
  }

  async retry(): Promise<void> {
    const { seat, plies } = await this.retryPoint();
    const { kind, player } = this.game.seats[otherSeat(seat)];
    const { frames } = await this.pages.between(0, plies);
    // A record adds what came of a move, after an "=" or on further lines.
    const moves = frames.map(({ lines: [line = ""] }) => line.replace(/ =.*/, ""));
    await playOn(this.game, moves, seat, kind === "computer" ? player : undefined);
  }

  /** Where a retry begins: the person's nearest real choice, or with two people the move under discussion. */
  private async retryPoint(): Promise<RetryPoint> {
    const { secrets, pass } = this.subject.info;
    const from = secrets ? this.plies : Math.max(this.at.peek() - 1, 0);
    const { turn } = (await this.pages.sceneAt(from)).view;
    const seat = this.person ?? (isSeat(turn) ? turn : 0);
    const positions = Array.from({ length: this.game.plies + 1 }, (_, plies) => plies);
    const [earlier, later] = [positions.slice(0, from).reverse(), positions.slice(from)];
    // The side that hides makes the first move, and its latest secret must be made afresh.
    const [mover, nearest] = secrets ? [this.start.turn, [from, ...earlier]] : [seat, [...later, ...earlier]];
    for (const plies of nearest) {
      const { view } = await this.pages.sceneAt(plies);
      const passed = pass !== undefined && this.game.history[plies] === pass;
      if (view.turn === mover && !view.outcome && !passed) return { seat, plies };
    }
    throw new Error("there is no move in this game to try again");
  }
}
