import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { isSeat, type Outcome, SEATS } from "../../api/types";
import type { Table } from "../../contract/table";
import { Avatar } from "../../kit/avatar";
import { Button } from "../../kit/button";
import { Confetti } from "../../kit/confetti";
import { Dialog } from "../../kit/dialog";
import { announce, toastError } from "../../kit/notices";
import { CUES } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { characterFor } from "../cast";
import { useGif } from "../gif/gif-dialog";
import { resultFor } from "../players";
import { address } from "../router";
import { finalMood } from "./face";
import { joinRematch, RematchButton, RematchNews } from "./play-again";
import { Stakes } from "./stakes";
import { cause, verdict } from "./status";
import "./end-dialog.css";

interface Props<Board> {
  table: Table<Board>;
}

function Portrait<Board>({ table, outcome }: Props<Board> & { outcome: Outcome }): JSX.Element {
  const { game } = table;
  if (game.Ending) return <game.Ending table={table} />;
  const computer = SEATS.find((seat) => table.isComputer(seat));
  if (computer !== undefined) {
    const character = characterFor(game, table.snapshot.value.seats[computer], computer);
    return (
      <div class="end-portrait">
        <Avatar character={character} mood={finalMood(outcome, computer)} />
      </div>
    );
  }
  return (
    <div class="end-portrait">
      {(isSeat(outcome.winner) ? [outcome.winner] : SEATS).map((seat) => (
        <div key={seat}>
          <game.Emblem seat={seat} />
        </div>
      ))}
    </div>
  );
}

function Score<Board>({ table }: Props<Board>): JSX.Element | null {
  const { score, Emblem } = table.game;
  if (!score) return null;
  const [first, second] = score.of(table.snapshot.value);
  const [firstSide, secondSide] = table.info.seats;
  return (
    <div
      class="end-score"
      role="img"
      aria-label={`${score.noun}: ${firstSide} ${first}, ${secondSide} ${second}`}
    >
      <Emblem seat={0} />
      <b>
        {first} – {second}
      </b>
      <Emblem seat={1} />
      <small>{score.noun}</small>
    </div>
  );
}

function Ending<Board>({ table, outcome }: Props<Board> & { outcome: Outcome }): JSX.Element | null {
  const [open, setOpen] = useState(table.endedHere || !address.peek().searchParams.has("replay"));
  const gif = useGif(table.snapshot.value);
  const stakes = useContext(Stakes);
  const result = resultFor(outcome, table.mine);
  useEffect(() => {
    if (!table.endedHere) return;
    announce(cause(table, outcome));
    return play({ ...CUES, ...table.game.cues }[result]);
  }, [table, result]);
  if (!open) return null;
  const replay = (): void => {
    setOpen(false);
    void table.history.roll();
  };
  return (
    <>
      <Dialog
        inline
        class="end-dialog"
        title={verdict(table, outcome)}
        picture={
          <div class="end-picture">
            <Portrait table={table} outcome={outcome} />
          </div>
        }
        onClose={() => setOpen(false)}
      >
        <p>{cause(table, outcome)}</p>
        <Score table={table} />
        {stakes && table.mine.length === 1 && <stakes.Rewards table={table} />}
        <RematchNews table={table} />
        <div class="end-actions">
          <RematchButton table={table} label="Rematch" />
          <Button icon="chart" href={`/g/${table.seating.id}/review`}>
            Review
          </Button>
          {table.snapshot.value.trial ? (
            <Button href={`/${table.game.name}/editor`}>Editor</Button>
          ) : (
            <Button href={`/${table.game.name}`}>Start screen</Button>
          )}
          <Button icon="eye" onClick={replay}>
            {table.game.replayLabel ?? "Watch again"}
          </Button>
          {gif.open && (
            <Button icon="film" label="Save as a GIF" onClick={gif.open}>
              GIF
            </Button>
          )}
        </div>
        {table.endedHere && result === "win" && <Confetti />}
      </Dialog>
      {gif.dialog}
    </>
  );
}

/** Announces the result once the last move has been acted out. */
export function EndDialog<Board>({ table }: Props<Board>): JSX.Element | null {
  const { outcome } = table.snapshot.value;
  const reached = useRef(false);
  reached.current = outcome !== null && (reached.current || !table.playback.busy.value);

  const knownRematch = useRef(table.snapshot.peek().rematch);
  useSignalEffect(() => {
    const { rematch } = table.snapshot.value;
    if (rematch === knownRematch.current) return;
    knownRematch.current = rematch;
    // Against the computer nobody was asked, so partners come when they choose.
    const agreed = table.friend !== undefined || table.mine.length !== 1;
    if (table.amongFriends && agreed) joinRematch(table).catch(toastError);
  });

  return outcome && reached.current ? <Ending table={table} outcome={outcome} /> : null;
}
