import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Analysing, analyse, type Variation } from "../../api/coach";
import { explain } from "../../api/request";
import { type CatalogGame, isSeat, type Outcome } from "../../api/types";
import type { Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import { Dots } from "../../kit/loading";
import { announce } from "../../kit/notices";
import { capitalised } from "../../kit/words";
import { Emblem, Remark } from "../study";
import type { Tag } from "../study-board";
import { chancesFor, spelt } from "../words";
import type { Exploration } from "./exploration";

const RANKS = [0, 1, 2];
/** Positions that are only stepped past are not worth a search. */
const SETTLING_MS = 150;

export interface Thinking {
  found?: Analysing;
  error?: unknown;
  again(): void;
}

/** What the engine makes of the position on the board, deeper and deeper. */
export function useThinking(info: CatalogGame, exploration: Exploration, wanted: boolean): Thinking {
  const replay = exploration.sandbox.replay.value;
  const [attempt, setAttempt] = useState(0);
  const [news, setNews] = useState<Omit<Thinking, "again"> & { about: unknown }>();
  useEffect(() => {
    if (!wanted || exploration.sandbox.view.outcome) return;
    const stale = new AbortController();
    const think = async (): Promise<void> => {
      let deepest: Analysing | undefined;
      for await (deepest of analyse({ game: info.name, ...exploration.sequence }, stale.signal)) {
        setNews({ about: replay, found: deepest });
      }
      const [best] = deepest?.lines[0]?.moves ?? [];
      if (!deepest?.done) throw new Error("the analysis was cut short");
      if (best) announce(`The best move is ${spelt(info, best)}.`);
    };
    const fail = (error: unknown): void => {
      if (!stale.signal.aborted) setNews({ about: replay, error });
    };
    const settling = setTimeout(() => think().catch(fail), SETTLING_MS);
    return () => {
      clearTimeout(settling);
      stale.abort();
    };
  }, [replay, attempt, wanted]);
  const again = (): void => {
    setNews(undefined);
    setAttempt(attempt + 1);
  };
  return { ...(news?.about === replay && news), again };
}

/** Numbers the cells where the lines begin. Two may begin on one cell. */
export function rankTags(lines: readonly Variation[]): Tag[] {
  const cells = lines.map(({ events }) => events[0]?.to);
  return [...new Set(cells)].map((cell, i) => ({
    cell,
    text: cells.flatMap((other, rank) => (other === cell ? [rank + 1] : [])).join(", "),
    look: i === 0 ? "best" : "good",
  }));
}

/** What a line is worth to the side that plays it. */
function worth({ chances, win_in: winIn }: Variation, mover: number): string {
  if (winIn) return `${winIn > 0 ? "Wins" : "Loses"} in ${Math.abs(winIn)}`;
  if (chances === 0 || chances === 1) return (chances === 1) === (mover === 0) ? "Wins" : "Loses";
  return chancesFor(mover, chances);
}

function result({ seats }: CatalogGame, { winner, reason }: Outcome): string {
  return `${isSeat(winner) ? `${seats[winner]} has won` : "It is a draw"}. ${capitalised(reason)}.`;
}

interface Props {
  subject: Subject;
  exploration: Exploration;
  thinking: Thinking;
}

/** The best three lines. Picking one makes its first move. */
export function BestLines({ subject, exploration, thinking: { found, error, again } }: Props): JSX.Element {
  const { info } = subject;
  const { turn, outcome, moves } = exploration.sandbox.view;
  if (outcome) {
    return (
      <Remark subject={subject} tone="plain">
        {result(info, outcome)}
      </Remark>
    );
  }
  if (error !== undefined) {
    return (
      <>
        <Remark subject={subject} tone="wrong">
          {explain(error)}
        </Remark>
        <Button icon="again" onClick={again}>
          Try again
        </Button>
      </>
    );
  }
  const row = (rank: number): JSX.Element => {
    const line = found?.lines[rank];
    const [first, ...rest] = line?.moves ?? [];
    // The row stays while the engine thinks, so that the keyboard keeps its place.
    return (
      <li key={rank}>
        <button
          type="button"
          class="pick line"
          aria-disabled={!line}
          onClick={() => first && exploration.play(first)}
        >
          <b class="verdict-sign" data-verdict={rank === 0 ? "best" : "good"}>
            {rank + 1}
          </b>
          {line && first ? (
            <>
              <b>{spelt(info, first)}</b>
              <span>{rest.map((move) => spelt(info, move)).join(" ")}</span>
              <b>{worth(line, turn)}</b>
            </>
          ) : (
            <span>Thinking…</span>
          )}
        </button>
      </li>
    );
  };
  return (
    <>
      <div class="study-heading">
        <h2>Best for {info.seats[turn]}</h2>
        <span>
          {!found?.done && <Dots />} {found && `Depth ${found.depth}`}
        </span>
      </div>
      <ol class="picks" aria-label="Best lines">
        {RANKS.slice(0, moves.length).map(row)}
      </ol>
      {found?.proved ? (
        <p class="balance proved" role="status">
          <Emblem subject={subject} seat={found.proved.winner} />
          <b>{found.proved.text}</b>
        </p>
      ) : (
        <div class="balance" aria-hidden="true">
          <Emblem subject={subject} seat={0} />
          <i style={{ "--share": found?.lines[0]?.chances ?? 0.5 }} data-known={!!found} />
          <Emblem subject={subject} seat={1} />
        </div>
      )}
    </>
  );
}
