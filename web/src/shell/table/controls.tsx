import type { JSX } from "preact";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { confirmFirst } from "../../kit/dialog";
import { useKeys } from "../../kit/keys";
import { awaitedFor, namesOf, teamOf } from "../team";
import { HintButton, HintNote, useHint } from "./hint";
import { RematchButton, restart } from "./play-again";

interface Props<Board> {
  table: Table<Board>;
}

async function resign<Board>(table: Table<Board>): Promise<void> {
  const partners = awaitedFor(table.snapshot.peek(), "resign");
  const detail = partners.length > 0 ? `${namesOf(partners)} must agree too.` : undefined;
  if (await confirmFirst({ title: "Resign this game?", detail, verb: "Resign" })) await table.act("resign");
}

function Stepping<Board>({ table }: Props<Board>): JSX.Element {
  const { history } = table;
  const { plies, paused, outcome } = table.snapshot.value;
  const at = history.at.value;
  const back = paused || (at ?? plies) === 0 ? undefined : () => history.step(-1);
  const forward = at === undefined ? undefined : () => history.step(1);
  const stop = (): void => {
    history.rolling.value = false;
  };
  useKeys(
    { "[": back, "]": forward, ...(outcome && { ArrowLeft: back, ArrowRight: forward }) },
    { repeats: true },
  );
  return (
    <>
      {outcome && (
        <Button
          icon="first"
          caption="Start"
          label="To the start"
          disabled={!back}
          onClick={() => history.go(0)}
        />
      )}
      <Button icon="back" caption="Back" label="Look back a move ( [ )" disabled={!back} onClick={back} />
      {outcome &&
        (history.rolling.value ? (
          <Button icon="pause" caption="Stop" label="Stop watching" onClick={stop} />
        ) : (
          <Button
            icon="play"
            caption="Watch"
            label="Watch the game"
            disabled={plies === 0}
            onClick={() => history.roll()}
          />
        ))}
      <Button
        icon="next"
        caption="Next"
        label="Next: look forward a move ( ] )"
        disabled={!forward}
        onClick={forward}
      />
    </>
  );
}

function Playing<Board>({ table }: Props<Board>): JSX.Element {
  const { can, paused } = table.snapshot.value;
  const takeback = can.offer.includes("takeback") ? () => table.offer("takeback") : undefined;
  const undo = can.undo ? () => table.undo() : takeback;
  const pause = can.pause || paused ? () => table.act(paused ? "resume" : "pause") : undefined;
  useKeys({ u: undo, p: pause });
  return (
    <>
      <Button
        icon="undo"
        caption="Undo"
        label={table.amongFriends ? "Undo: ask for a takeback (U)" : "Undo (U)"}
        disabled={!undo}
        repeats={!table.amongFriends}
        onClick={undo}
      />
      {table.amongFriends ? (
        <Button
          icon="scales"
          caption="Draw"
          label="Offer a draw"
          disabled={!can.offer.includes("draw")}
          onClick={() => table.offer("draw")}
        />
      ) : (
        <>
          <Button
            icon="pause"
            caption="Pause"
            label="Pause (P)"
            pressed={paused}
            disabled={!pause}
            onClick={pause}
          />
          <Button
            icon="again"
            caption="Reset"
            label="Reset: start a new game like this"
            onClick={() => restart(table)}
          />
        </>
      )}
      <Button
        icon="flag"
        caption="Resign"
        label="Resign"
        disabled={!can.resign}
        onClick={() => resign(table)}
      />
    </>
  );
}

/** The buttons that every table has. */
export function Controls<Board>({ table }: Props<Board>): JSX.Element {
  const { id, outcome, offer, seats } = table.snapshot.value;
  const hint = useHint(table);
  const playing = !outcome && table.mine.length > 0;
  return (
    <>
      <div class="table-controls" role="toolbar" aria-label="Game">
        <Stepping table={table} />
        {outcome && <Button icon="chart" caption="Review" label="Review the game" href={`/g/${id}/review`} />}
        {outcome && !offer && <RematchButton table={table} label="Again" />}
        {playing && !table.amongFriends && teamOf({ seats }).length === 0 && <HintButton hint={hint} />}
        {playing && <Playing table={table} />}
      </div>
      <HintNote hint={hint} />
    </>
  );
}
