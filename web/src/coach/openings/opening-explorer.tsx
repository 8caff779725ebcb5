import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Continuation, fetchOpenings, type Results } from "../../api/coach";
import { explain } from "../../api/request";
import { SEATS, type Seat } from "../../api/types";
import type { Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import { Choices } from "../../kit/choices";
import { Dots, useLoaded } from "../../kit/loading";
import { count } from "../../kit/words";
import type { Sequence } from "../../shell/analysis-link";
import { Emblem } from "../study";
import { chancesFor, spelt } from "../words";
import "./openings.css";

const RESULTS = ["won", "drawn", "lost"] as const;

function gamesIn({ won, drawn, lost }: Results): number {
  return won + drawn + lost;
}

/** Puts first the mirror image that the board has, so that picking the row follows that line and starts no twin. */
function ledBy(tried: readonly string[], row: Continuation): Continuation {
  const images = [row.move, ...row.mirrors];
  const move = tried.find((known) => images.includes(known)) ?? row.move;
  return { ...row, move, mirrors: images.filter((image) => image !== move) };
}

function ResultsBar({ results }: { results: Results }): JSX.Element {
  return (
    <span class="opening-results">
      {RESULTS.filter((result) => results[result] > 0).map((result) => (
        <i key={result} data-result={result} style={{ flexGrow: results[result] }}>
          {results[result]}
        </i>
      ))}
    </span>
  );
}

interface RowProps {
  subject: Subject;
  row: Continuation;
  mover: number;
  /** The side whose games are counted, if the reader has any. */
  side: Seat | undefined;
  onPick(): void;
}

function Row({ subject: { info }, row, mover, side, onPick }: RowProps): JSX.Element {
  const results = row.own[side ?? 0];
  const games = gamesIn(results);
  const chances = row.chances === undefined ? undefined : chancesFor(mover, row.chances);
  const mirrors = row.mirrors.length > 0 ? `or ${row.mirrors.join(", ")}` : "";
  const words = [
    `${spelt(info, row.move)} ${mirrors}`.trim(),
    chances ? `${chances} for ${info.seats[mover]}` : "not in the book",
    games > 0 &&
      `${count(games, "game")}: ${RESULTS.map((result) => `${results[result]} ${result}`).join(", ")}`,
  ];
  const label = words.filter(Boolean).join("; ");
  return (
    <button type="button" class="pick" onClick={onPick}>
      <span class="unseen">{label}</span>
      <span class="opening-row" title={label} aria-hidden="true">
        <b>{spelt(info, row.move)}</b>
        <b>{chances ?? "–"}</b>
        {side === undefined ? (
          <i class="opening-balance" style={{ "--share": row.chances }} />
        ) : (
          <>
            <span>{games || "–"}</span>
            <ResultsBar results={results} />
          </>
        )}
        {mirrors && <small>{mirrors}</small>}
      </span>{" "}
    </button>
  );
}

interface Props {
  subject: Subject;
  /** How the position was reached. */
  sequence: Sequence;
  /** The moves that the board already has from here. */
  tried: readonly string[];
  onMove(move: string): void;
}

/** The engine's book for a position, beside how the reader's own games went from it. */
export function OpeningExplorer({ subject, sequence, tried, onMove }: Props): JSX.Element {
  const { info } = subject;
  const asked = JSON.stringify(sequence);
  const { value, error, reload } = useLoaded(
    async (signal) => ({ asked, ...(await fetchOpenings({ game: info.name, ...sequence }, signal)) }),
    [asked],
  );
  const [chosen, setChosen] = useState<Seat>();
  if (error !== undefined) {
    return (
      <section class="openings" aria-label="Openings">
        <p role="alert">{explain(error)}</p>
        <Button icon="again" onClick={reload}>
          Try again
        </Button>
      </section>
    );
  }
  if (!value)
    return (
      <div class="openings">
        <Dots />
      </div>
    );

  // The last position's rows stay until the next come, so that nothing jumps. They cannot be picked.
  const stale = value.asked !== asked;
  const gamesAs = (seat: Seat): number => value.moves.reduce((sum, { own }) => sum + gamesIn(own[seat]), 0);
  const usual = SEATS.find((seat) => gamesAs(seat) > 0);
  const side = usual === undefined ? undefined : (chosen ?? usual);
  const rows = value.moves
    .filter(({ chances, own }) => chances !== undefined || gamesIn(own[side ?? 0]) > 0)
    .map((row) => ledBy(tried, row));
  const inBook = rows.some(({ chances }) => chances !== undefined);
  const sides = SEATS.map((seat) => ({
    value: seat,
    label: `As ${info.seats[seat]}, ${count(gamesAs(seat), "game")}`,
    content: (
      <>
        <Emblem subject={subject} seat={seat} /> As {info.seats[seat]} <small>{gamesAs(seat)}</small>
      </>
    ),
  }));
  return (
    <section class="openings" aria-label="Openings" aria-busy={stale} data-in-book={inBook}>
      {side !== undefined && (
        <Choices legend="Your games" hideLegend options={sides} value={side} onChange={setChosen} />
      )}
      {rows.length > 0 && (
        <div class="opening-row opening-columns" aria-hidden="true">
          <span>{info.seats[value.turn]}</span>
          <span>Book</span>
          {side !== undefined && (
            <>
              <span>Games</span>
              <span class="opening-key">
                {RESULTS.map((result) => (
                  <i key={result} data-result={result}>
                    {result}
                  </i>
                ))}
              </span>
            </>
          )}
        </div>
      )}
      <ol class="picks" aria-label="Opening moves">
        {rows.map((row, rank) => (
          // A row is kept by its place, and so is the keyboard.
          <li key={rank}>
            <Row {...{ subject, row, side }} mover={value.turn} onPick={() => stale || onMove(row.move)} />
          </li>
        ))}
      </ol>
      {side === undefined && (
        <p class="aside">
          {rows.length > 0
            ? "None of your finished games went on from here."
            : "This position is not in the book, nor in the opening of any game of yours."}
        </p>
      )}
    </section>
  );
}
