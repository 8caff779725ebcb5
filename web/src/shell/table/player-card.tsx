import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { identify } from "../cast";
import { Clock } from "./clock";
import { Face } from "./face";
import { Bubble } from "./speech";
import "./player-card.css";

interface Props<Board> {
  table: Table<Board>;
  seat: Seat;
  /** What the side has in hand. */
  children?: ComponentChildren;
}

/** The small print under a name: the side, and the opponent's strength or the friend's presence. */
export function seatNote<Board>(table: Table<Board>, seat: Seat): string {
  const { seats, waiting } = table.snapshot.value;
  const { kind, connected } = seats[seat];
  const side = table.info.seats[seat];
  const notes = table.nameOf(seat) === side ? [] : [side];
  if (kind === "computer") notes.push(identify(table.info.name, seats[seat], seat).title);
  else if (waiting && kind === "remote") notes.push("invited");
  else if (table.amongFriends && !table.mine.includes(seat)) notes.push(connected ? "here" : "away");
  return notes.join(" · ");
}

export function PlayerCard<Board>({ table, seat, children }: Props<Board>): JSX.Element {
  const { game } = table;
  const { view } = table.scene.value;
  const toMove = view.turn === seat && !view.outcome && !table.snapshot.value.outcome;
  const score = game.score?.of(view)[seat];
  return (
    <section class="player-card" aria-label={table.info.seats[seat]} data-seat={seat} data-to-move={toMove}>
      <div class="player-portrait">
        {table.isComputer(seat) ? <Face table={table} seat={seat} /> : <game.Emblem seat={seat} />}
      </div>
      <div class="player-name">
        <h2>{table.nameOf(seat)}</h2>
        <p>{seatNote(table, seat)}</p>
      </div>
      <div class="player-tally">
        {game.score && (
          <div class="player-score">
            <b key={score}>{score}</b>
            <small>{game.score.noun}</small>
          </div>
        )}
        <Clock table={table} seat={seat} />
      </div>
      {children && <div class="player-hand">{children}</div>}
      <Bubble table={table} seat={seat} />
    </section>
  );
}
