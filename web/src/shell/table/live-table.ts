import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { fetchFrames } from "../../api/games";
import { request } from "../../api/request";
import type {
  CatalogGame,
  Frame,
  Previews,
  Proposal,
  Seat,
  Seating,
  Snapshot,
  Update,
} from "../../api/types";
import { isSeat, otherSeat, SEATS } from "../../api/types";
import type { GameModule } from "../../contract/game-module";
import type { Table } from "../../contract/table";
import { keep, kept } from "../../kit/browser-storage";
import { History } from "../../kit/history";
import { announce, forgetNotices, toast, toastError } from "../../kit/notices";
import { Playback } from "../../kit/playback";
import type { Input, Marks, Scene } from "../../kit/scene";
import { characterFor } from "../cast";
import { gameInfo } from "../catalog";
import { onlySeat, personName } from "../players";
import { meIn } from "../team";
import { Outbox, type Standing, type Unsent } from "./outbox";
import { Pointers } from "./pointers";
import { Premoves } from "./premoves";
import { Talk } from "./talk";

/** A computer that answers at once still seems to take a moment, unless a clock is running. */
const THINKING_BEAT_MS = 320;
/** An ending of more moves than this, all at once, has been played out for the players. */
const LONGEST_ENDING = 3;
/** A move that has had no answer in this long is sent again. */
const ANSWER_WITHIN_MS = 10_000;

/** A table that follows the server's, which is the truth. */
export class LiveTable<Board = unknown> implements Table<Board> {
  readonly game: GameModule<Board>;
  readonly info: CatalogGame;
  readonly seating: Seating;
  readonly mine: readonly Seat[];
  readonly snapshot: Signal<Snapshot<Board>>;
  readonly scene: ReadonlySignal<Scene<Board>>;
  readonly playback: Playback<Board>;
  readonly history: History<Board>;
  readonly input: ReadonlySignal<Input<Board> | undefined>;
  readonly marks = signal<Marks>();
  readonly curtained = signal(false);
  readonly online: ReadonlySignal<boolean>;
  readonly unanswered = signal(0);
  receivedAt = performance.now();
  endedHere = false;

  private readonly previews = signal<Previews>({});
  private readonly premoves: Premoves<Board> = new Premoves(this);
  readonly premove = this.premoves.means;
  private readonly talk: Talk<Board> = new Talk(this);
  readonly remarks = this.talk.remarks;
  private readonly pointing: Pointers<Board> = new Pointers(this);
  readonly pointers = this.pointing.shown;
  private readonly outbox: Outbox;
  private behindCurtain: Frame<Board>[] = [];
  /** Set while the curtain waits for a pause to end before it rises. */
  private lifting = false;
  private withdrawing = false;

  constructor(
    game: GameModule<Board>,
    seating: Seating,
    first: Update<Board>,
    online: ReadonlySignal<boolean>,
  ) {
    this.online = online;
    this.game = game;
    this.info = gameInfo(game.name);
    this.seating = seating;
    this.mine = SEATS.filter((seat) => seating.tokens[seat]);
    this.snapshot = signal(first.view);
    this.previews.value = first.previews ?? {};
    if (this.needsCurtain(first.view)) this.dropCurtain();
    this.playback = new Playback(this.presentScene(), (frame) =>
      this.isComputer(frame.seat) && !this.snapshot.peek().clock ? THINKING_BEAT_MS : 0,
    );
    this.scene = this.playback.scene;
    this.history = new History(this.playback, {
      present: () => ({ ...this.snapshot.peek(), scene: this.presentScene() }),
      fetch: (from, count) => fetchFrames<Board>(seating.id, this.token, from, count),
    });
    this.outbox = new Outbox({
      shared: meIn(first.view) !== undefined,
      send: ({ rev, turn }, move) =>
        request("POST", `/games/${seating.id}/moves`, {
          body: { rev, move },
          token: seating.tokens[turn],
          signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
        }),
      keep: (unsent) => keep(`unsent:${seating.id}`, unsent),
      refused: toastError,
      wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    });
    this.input = computed(() => {
      const view = this.snapshot.value;
      const held = view.paused || view.waiting || this.curtained.value || this.history.at.value !== undefined;
      if (held || view.outcome || view.moves.length === 0) return undefined;
      return { view, previews: this.previews.value, play: (move) => void this.send(view, move) };
    });
    const unsent = kept<Unsent>(`unsent:${seating.id}`);
    if (unsent && seating.tokens[unsent.turn]) void this.send(unsent, unsent.move);
  }

  get token(): string | null {
    return this.seating.tokens[this.snapshot.peek().seat] ?? null;
  }

  get amongFriends(): boolean {
    return this.snapshot.peek().seats.some((seat) => seat.kind === "remote");
  }

  get friend(): Seat | undefined {
    const me = onlySeat(this.mine);
    return me !== undefined && this.amongFriends && !this.isComputer(otherSeat(me))
      ? otherSeat(me)
      : undefined;
  }

  isComputer(party: number): boolean {
    return isSeat(party) && this.snapshot.peek().seats[party].kind === "computer";
  }

  nameOf(seat: Seat): string {
    const view = this.snapshot.value.seats[seat];
    if (view.kind === "computer") return characterFor(this.game, view, seat).name;
    return personName(view, seat, this.mine, this.info.seats[seat]);
  }

  receive({ view, frames, previews, gestures }: Update<Board>): void {
    this.talk.hear(gestures ?? []);
    this.pointing.see(gestures ?? []);
    const before = this.snapshot.peek();
    if (view.rev < before.rev) return;
    this.receivedAt = performance.now();
    this.reportAnswer(before, view);
    this.endedHere = view.outcome !== null && (this.endedHere || before.outcome === null);
    batch(() => {
      this.snapshot.value = view;
      this.previews.value = previews ?? {};
      if (!this.needsCurtain(view)) this.curtained.value = false;
      else if (view.paused || view.seat !== before.seat) this.dropCurtain();
      if (this.lifting && !view.paused) this.liftCurtain();
      if (view.rev === before.rev) return;
      this.marks.value = undefined;
      const lookingBack = this.history.at.peek() !== undefined;
      this.history.toPresent();
      if (this.curtained.peek()) this.behindCurtain = frames;
      else this.show(lookingBack || document.hidden ? [] : frames);
    });
    this.premoves.settle(before);
  }

  liftCurtain(): void {
    this.lifting = this.snapshot.peek().paused;
    if (this.lifting) {
      this.act("resume").catch(toastError);
      return;
    }
    const frames = this.behindCurtain;
    this.behindCurtain = [];
    batch(() => {
      // Nothing of the other seat's view may linger, even as the start of an animation.
      if (frames[0]) this.playback.cut({ view: frames[0].view });
      this.show(frames);
      this.curtained.value = false;
    });
  }

  catchUp(): void {
    if (this.history.at.peek() !== undefined) this.history.toPresent();
    else if (this.playback.busy.peek()) this.playback.catchUp();
  }

  undo(): Promise<void> {
    return this.ask("POST", "undo", { rev: this.snapshot.peek().rev });
  }

  act(action: "resign" | "pause" | "resume" | "claim" | "go-on"): Promise<void> {
    return this.ask("POST", action);
  }

  offer(kind: Proposal): Promise<void> {
    return this.ask("POST", "offer", { kind });
  }

  dropOffer(): Promise<void> {
    this.withdrawing = this.snapshot.peek().offer?.by !== this.friend;
    return this.ask("DELETE", "offer");
  }

  rename(name: string): Promise<void> {
    return this.ask("PUT", "name", { name });
  }

  point(cell: string): Promise<void> {
    return this.ask("POST", "point", { cell });
  }

  say(phrase: string): Promise<void> {
    return this.ask("POST", "talk", { phrase });
  }

  /** A move that is on its way goes on being sent. */
  leave(): void {
    this.talk.stop();
    this.history.toPresent();
    this.playback.catchUp();
    if (this.unanswered.peek() > 0 && !this.online.peek())
      toast("Your move will be sent when Parlor answers.");
  }

  private async send(at: Standing, move: string): Promise<void> {
    this.unanswered.value++;
    await this.outbox.play(at, move);
    this.unanswered.value--;
  }

  /** Says what became of an offer, since its banner only goes away. */
  private reportAnswer({ offers, plies, outcome }: Snapshot<Board>, view: Snapshot<Board>): void {
    const offer = offers?.find(({ kind }) => !view.offers?.some((standing) => standing.kind === kind));
    if (!offer) return;
    const accepted = view.rematch !== undefined || (view.outcome !== null && outcome === null);
    const mine = this.friend !== undefined && offer.by !== this.friend;
    if (view.plies < plies) toast("The move was taken back.");
    else if (mine && !accepted && !this.withdrawing) toast("Your offer was not accepted.");
    this.withdrawing = false;
  }

  private show(frames: readonly Frame<Board>[]): void {
    if (frames.length === 0) this.playback.cut(this.presentScene());
    else if (frames.length <= LONGEST_ENDING || !frames.at(-1)?.view.outcome) this.playback.push(frames);
    else this.playback.hurry(frames.filter(({ lines, view }) => view.outcome || lines[0] !== this.info.pass));
    for (const { text } of frames) if (text) announce(text);
  }

  private presentScene(): Scene<Board> {
    const view = this.snapshot.peek();
    return { view, ply: view.last };
  }

  /** Hides the table from eyes and screen readers alike, and stops the clock while the screen changes hands. */
  private dropCurtain(): void {
    if (this.curtained.peek()) return;
    this.curtained.value = true;
    forgetNotices();
    if (this.snapshot.peek().ticking) this.act("pause").catch(toastError);
  }

  private needsCurtain(view: Snapshot<Board>): boolean {
    return this.info.secrets && this.mine.length === 2 && view.outcome === null;
  }

  private async ask(method: "POST" | "PUT" | "DELETE", action: string, body?: unknown): Promise<void> {
    await request(method, `/games/${this.seating.id}/${action}`, { body, token: this.token });
  }
}
