import { signal } from "@preact/signals";
import { isSeat, otherSeat, type Seat } from "../../api/types";
import type { Gesture } from "../../api/types.gen";
import type { Remark, Table } from "../../contract/table";
import type { Persona } from "../../kit/avatar";
import { announce } from "../../kit/notices";
import { play } from "../../kit/sound/mixer";
import { ANSWERING_MOODS, mannerOf } from "../../kit/talk";
import { characterFor, identify, opponentsFor } from "../cast";
import { catalog } from "../catalog";
import { talkMuted } from "../settings";
import { calledBy, playerOf } from "../team";

const SHOWN_MS = 4000;
const ANSWER_AFTER_MS = 1100;

/** Who gives a seat's words a face and a voice: the computer's character, or for a person one of the cast. */
export function speakerFor<Board>(table: Table<Board>, seat: Seat): Persona {
  const { game } = table;
  if (table.isComputer(seat)) return characterFor(game, table.snapshot.peek().seats[seat], seat);
  const able = new Set(opponentsFor(game.name, seat).map(({ character }) => character?.face));
  const cast = Object.entries(game.faces).filter(([face]) => able.has(face));
  return (cast[1 - seat] ?? cast[0])?.[1] ?? game.stranger;
}

/** What is being said at a table. Each page works out the computer's answers, and all come to the same. */
export class Talk<Board> {
  readonly remarks = signal<readonly Remark[]>([]);
  private readonly table: Table<Board>;
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();
  private made = 0;

  constructor(table: Table<Board>) {
    this.table = table;
  }

  hear(gestures: readonly Gesture[]): void {
    for (const { seat, phrase, by } of gestures) {
      const said = catalog.peek().phrases?.find(({ id }) => id === phrase);
      if (!said || !isSeat(seat)) continue;
      const { mood, sort } = mannerOf(said.id);
      const speaker = playerOf(this.table.snapshot.peek(), by);
      this.show({ seat, mood, text: said.text }, speaker && calledBy(speaker));
      const other = otherSeat(seat);
      const { game, snapshot } = this.table;
      if (!sort || !this.table.isComputer(other)) continue;
      const face = identify(game.name, snapshot.peek().seats[other], other).character?.face;
      const text = game.answers?.[face ?? ""]?.[sort];
      if (text)
        this.later(ANSWER_AFTER_MS, () => this.show({ seat: other, mood: ANSWERING_MOODS[sort], text }));
    }
  }

  stop(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }

  private show(words: Omit<Remark, "id" | "name">, name = this.table.nameOf(words.seat)): void {
    if (talkMuted.peek()) return;
    const remark = { ...words, name, id: this.made++ };
    this.remarks.value = [...this.remarks.peek().filter(({ seat }) => seat !== remark.seat), remark];
    announce(`${name}: ${remark.text}`);
    play(speakerFor(this.table, remark.seat).say(remark.mood), { channel: "voices" });
    this.later(SHOWN_MS, () => {
      this.remarks.value = this.remarks.peek().filter((other) => other !== remark);
    });
  }

  private later(ms: number, act: () => void): void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      act();
    }, ms);
    this.timers.add(timer);
  }
}
