import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Snapshot } from "../../api/types";
import type { Table } from "../../contract/table";
import { announce, toast } from "../../kit/notices";
import { type Intent, intentInWords, type Premove } from "../../kit/premove";
import { REFUSAL } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { onlySeat } from "../players";

/** Keeps a player's next move in a fast game, and plays it if it is legal when their turn comes. */
export class Premoves<Board> {
  readonly means: ReadonlySignal<Premove | undefined>;
  private readonly table: Table<Board>;
  private readonly intent = signal<Intent>();

  constructor(table: Table<Board>) {
    this.table = table;
    this.means = computed(() => {
      const { clock, turn, outcome, paused, waiting } = table.snapshot.value;
      const seat = onlySeat(table.mine);
      const held = outcome || paused || waiting || table.history.at.value !== undefined;
      if (!table.game.movesMeant || !clock || clock.days || held) return undefined;
      if (seat === undefined || seat === turn) return undefined;
      return { seat, intent: this.intent.value, intend: (intent) => this.intend(intent) };
    });
  }

  /** Call it after each update, with the view that came before. */
  settle(before: Snapshot<Board>): void {
    const intent = this.intent.peek();
    if (!intent) return;
    const { outcome, paused, plies } = this.table.snapshot.peek();
    const input = this.table.input.peek();
    const overtaken = outcome || paused || plies < before.plies;
    if (!overtaken && !input) return;
    this.intent.value = undefined;
    if (overtaken || !input) return;
    const [move, another] = this.table.game.movesMeant?.(intent, input.view.board) ?? [];
    if (move && !another) {
      input.play(move);
      return;
    }
    play(REFUSAL);
    toast(`Premove cancelled: ${intentInWords(intent)} ${move ? "needs a choice" : "cannot be played now"}.`);
  }

  private intend(intent: Intent | undefined): void {
    if (!intent && this.intent.peek()) announce("Premove cancelled.");
    this.intent.value = intent;
  }
}
