import { batch, type Signal, signal } from "@preact/signals";
import type { Replay, View } from "../api/types";
import { sceneAt } from "../kit/history";
import { announce } from "../kit/notices";
import { Playback } from "../kit/playback";
import type { Input } from "../kit/scene";

/** Sets the moves of a sequence apart, so that each can be followed. */
const BETWEEN_MOVES_MS = 300;
/** How long a move that is only tried out stays on the board. */
const LINGER_MS = 1100;

/** A board with no table. It shows the replays that the server makes for it. */
export class Sandbox {
  readonly playback: Playback<unknown>;
  /** The newest replay. What is drawn may lag behind its end. */
  readonly replay: Signal<Replay>;
  /** Moves that are on show, and about to be taken back. */
  private readonly detour = signal<Replay>();
  private firstActed: unknown;

  constructor(replay: Replay) {
    this.replay = signal(replay);
    this.playback = new Playback(sceneAt(replay, replay.frames.length), (frame) =>
      frame === this.firstActed ? 0 : BETWEEN_MOVES_MS,
    );
  }

  get plies(): number {
    return this.replay.value.frames.length;
  }

  /** The position at the end of the replay. */
  get view(): View {
    return sceneAt(this.replay.value, this.plies).view;
  }

  /** Whether that position is the one drawn, so that marks on the board make sense. */
  get still(): boolean {
    return !this.playback.busy.value && !this.detour.value;
  }

  /** The means to move from that position, if anyone can. */
  input(play: (move: string) => void): Input<unknown> | undefined {
    const { view } = this;
    return view.moves.length > 0 ? { view, previews: this.replay.value.previews ?? {}, play } : undefined;
  }

  /** Shows a replay, acting out what follows its first `known` plies. */
  show(replay: Replay, known = replay.frames.length): void {
    batch(() => {
      this.replay.value = replay;
      this.detour.value = undefined;
      this.act(replay, known);
    });
  }

  /** Acts out a longer replay, and then goes back. */
  async tryOut(longer: Replay): Promise<void> {
    this.detour.value = longer;
    this.act(longer, this.plies);
    await this.playback.settled();
    await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    if (this.detour.peek() === longer) this.catchUp();
  }

  /** Draws the position that input will act on, at once. */
  catchUp(): void {
    if (!this.still) this.show(this.replay.peek());
  }

  private act(replay: Replay, known: number): void {
    const fresh = replay.frames.slice(known);
    this.playback.cut(sceneAt(replay, known));
    this.firstActed = fresh[0];
    this.playback.push(fresh);
    for (const { text } of fresh) if (text) announce(text);
  }
}
