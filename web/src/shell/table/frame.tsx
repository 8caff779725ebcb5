import type { ComponentChildren, JSX } from "preact";
import { otherSeat, SEATS, type Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { MuteButton } from "../mute-button";
import { onlySeat } from "../players";
import { BoardSlot } from "./board-slot";
import { Controls } from "./controls";
import { EndDialog } from "./end-dialog";
import { Menu } from "./menu";
import { PlayerCard } from "./player-card";
import { Bubble, TalkButton } from "./speech";
import { StatusBar } from "./status-bar";
import "./frame.css";

interface FrameProps<Board> {
  table: Table<Board>;
  /** Set if the children include the players' cards. */
  cards?: boolean;
  /** Fills all the room that the frame leaves. */
  children: ComponentChildren;
}

/** What surrounds every game: the way out, whose turn it is, and the controls. */
export function TableFrame<Board>({ table, cards, children }: FrameProps<Board>): JSX.Element {
  const { setup, trial } = table.snapshot.value;
  return (
    <div class="table-frame">
      <header class="table-title">
        {trial ? (
          <Button
            look="quiet"
            icon="back"
            caption="Editor"
            label="Back to the editor"
            href={`/${table.game.name}/editor`}
          />
        ) : (
          <Button look="quiet" icon="home" caption="Quit" label="Quit to home: the game is saved" href="/" />
        )}
        <TalkButton table={table} />
        <div>
          <h1>{table.info.title}</h1>
          <p>{setup.layout?.name}</p>
        </div>
      </header>
      <StatusBar table={table} cards={cards} />
      <div class="table-play">
        <div class="table-stage">
          {children}
          {!cards && (
            <div class="bubbles">
              {SEATS.map((seat) => (
                <Bubble key={seat} table={table} seat={seat} named />
              ))}
            </div>
          )}
        </div>
        <EndDialog table={table} />
      </div>
      <Controls table={table} />
      <div class="table-tools">
        <MuteButton />
        <Menu table={table} />
      </div>
    </div>
  );
}

interface DuelProps<Board> {
  table: Table<Board>;
  /** What a side has in hand, for its card. */
  hand?(seat: Seat): ComponentChildren;
  /** Laid over the foot of the board's space: a notice or a button. */
  children?: ComponentChildren;
}

/** A table with the board in the middle and a card on either side, the viewer's nearest. */
export function DuelTable<Board>({ table, hand, children }: DuelProps<Board>): JSX.Element {
  const near = onlySeat(table.mine) ?? 0;
  const card = (seat: Seat): JSX.Element => (
    <PlayerCard table={table} seat={seat}>
      {hand?.(seat)}
    </PlayerCard>
  );
  return (
    <TableFrame table={table} cards>
      <div class="duel">
        <div class="duel-far">{card(otherSeat(near))}</div>
        <div class="duel-board">
          <BoardSlot table={table} />
          <div class="duel-notice">{children}</div>
        </div>
        <div class="duel-near">{card(near)}</div>
      </div>
    </TableFrame>
  );
}
