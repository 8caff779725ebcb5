import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listTournaments, type TournamentSummary } from "../../api/tournaments";
import { Button } from "../../kit/button";
import type { Loaded } from "../../kit/loading";
import { count } from "../../kit/words";
import { Miniature } from "../../shell/miniature";
import { inGoodStanding, me } from "../me";
import { MemberName } from "../member";
import { usePolled } from "../polling";
import { Cup } from "./art";
import { NewTournamentDialog } from "./new-dialog";
import { phaseInWords, termsOf, tournamentPath } from "./words";
import "./list.css";

const POLL_MS = 10_000;

export function useTournaments(): Loaded<TournamentSummary[]> {
  return usePolled(listTournaments, POLL_MS, [me.value?.id]);
}

function unbroken(words: string): string {
  return words.replaceAll(" ", "\u00a0");
}

export function TournamentRows({ of }: { of: TournamentSummary[] }): JSX.Element {
  return (
    <ul class="tournament-rows">
      {of.map((t) => (
        <li key={t.id}>
          <a href={tournamentPath(t.id)}>
            <Miniature game={t.game} />
            <span class="tournament-title">
              <bdi>{t.name}</bdi>
              <small>{termsOf(t).slice(1).map(unbroken).join(" · ")}</small>
            </span>
            <span class="tournament-news" data-phase={t.phase}>
              {t.winner ? (
                <b>
                  <Cup />
                  <MemberName person={t.winner} />
                </b>
              ) : (
                <b>{t.entered && t.phase === "open" ? "You are in" : phaseInWords(t)}</b>
              )}
              <small>{count(t.players, "player")}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

const ON_FRONT_PAGE = 4;

/** The club's front page has the first few, with the player's own at the top. */
export function TournamentList(): JSX.Element {
  const all = useTournaments().value;
  const [making, setMaking] = useState(false);
  const weight = (t: TournamentSummary): number => Number(t.entered && t.phase !== "finished");
  const first = [...(all ?? [])].sort((a, b) => weight(b) - weight(a)).slice(0, ON_FRONT_PAGE);
  return (
    <section class="panel tournament-list" aria-label="Tournaments">
      <header>
        <Cup />
        <h2>Tournaments</h2>
        {all?.length === 0 && inGoodStanding.value ? (
          <Button onClick={() => setMaking(true)}>Hold one</Button>
        ) : (
          <Button href="/club/tournaments">See all</Button>
        )}
      </header>
      {all?.length === 0 && <p class="aside">None yet. One can fill an evening, or a month.</p>}
      {first.length > 0 && <TournamentRows of={first} />}
      {making && <NewTournamentDialog onClose={() => setMaking(false)} />}
    </section>
  );
}
