import { signal } from "@preact/signals";
import type { Gesture } from "../../api/types.gen";
import type { Pointer, Table } from "../../contract/table";
import { announce } from "../../kit/notices";
import { play } from "../../kit/sound/mixer";
import { melody } from "../../kit/sound/synth";
import { calledBy, playerOf } from "../team";

const SHOWN_MS = 5000;
const PING = melody({ pitch: 988, duration: 0.18, wave: "triangle", gain: 0.1 }, [0, 7], 0.07);

/** The cells that a team are pointing at: each one's latest, for a few seconds. */
export class Pointers<Board> {
  readonly shown = signal<readonly Pointer[]>([]);
  private readonly table: Table<Board>;
  private made = 0;

  constructor(table: Table<Board>) {
    this.table = table;
  }

  see(gestures: readonly Gesture[]): void {
    for (const { kind, cell, by: role } of gestures) {
      const player = playerOf(this.table.snapshot.peek(), role);
      if (kind !== "point" || !cell || !role || !player) continue;
      const pointer = { id: this.made++, cell, role };
      this.shown.value = [...this.shown.peek().filter((other) => other.role !== role), pointer];
      play(PING);
      if (!player.you) announce(`${calledBy(player)} points at ${cell}.`);
      setTimeout(() => {
        this.shown.value = this.shown.peek().filter((other) => other !== pointer);
      }, SHOWN_MS);
    }
  }
}
