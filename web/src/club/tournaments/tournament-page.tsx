import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Tournament } from "../../api/tournaments";
import { Button } from "../../kit/button";
import { Choices } from "../../kit/choices";
import { Confetti } from "../../kit/confetti";
import { CopyField } from "../../kit/copy-field";
import { count } from "../../kit/words";
import { sharedLink } from "../../shell/invitation";
import { Miniature } from "../../shell/miniature";
import { Page, PageBar } from "../../shell/page";
import { JoinForm } from "../join";
import { me } from "../me";
import { Withheld } from "../withheld";
import { Bunting, Cup } from "./art";
import { useTournament } from "./follow";
import { Podium } from "./podium";
import { Rounds } from "./rounds";
import { CrossTable, PlayerName, Standings } from "./standings";
import { phaseInWords, termsOf, tournamentPath } from "./words";
import { YourPart } from "./your-part";
import "./tournament-page.css";

const TABLES = { Standings, Rounds, "Cross-table": CrossTable };

function Tables({ of }: { of: Tournament }): JSX.Element {
  const [shown, setShown] = useState<keyof typeof TABLES>("Standings");
  const Shown = TABLES[shown];
  const options = (Object.keys(TABLES) as (keyof typeof TABLES)[]).map((label) => ({ value: label, label }));
  return (
    <section class="panel" aria-label="Results">
      <Choices legend="Show" hideLegend options={options} value={shown} onChange={setShown} />
      <Shown of={of} />
    </section>
  );
}

function Entrants({ of }: { of: Tournament }): JSX.Element {
  return (
    <section class="panel" aria-label="Players">
      <h2>{of.players === 0 ? "Nobody has joined yet" : count(of.players, "player")}</h2>
      <ul class="entrants">
        {of.standings.map((player) => (
          <li key={player.number}>
            <PlayerName player={player} />
          </li>
        ))}
      </ul>
      <CopyField label="Link for others to join" value={sharedLink(tournamentPath(of.id))} />
    </section>
  );
}

function HouseRules({ of }: { of: Tournament }): JSX.Element {
  return (
    <ul class="house-rules aside">
      <li>
        {of.format === "swiss"
          ? "Each round you meet someone new on your score, and nobody is knocked out. If there are rounds enough for all to meet, it is played as a round robin."
          : "Everyone meets everyone."}{" "}
        A win is worth 1 and a draw ½.
      </li>
      {of.games_each > 1 && <li>Each pairing is two games, one from either side.</li>}
      <li>
        A round begins as soon as the one before is over.{" "}
        {of.clock.days
          ? "Your clock runs from then, and home says when it is your move."
          : `Keep Parlor open and you are led to your game. Whoever has not come in ${count(of.grace_seconds / 60, "minute")} forfeits it, and is withdrawn.`}
      </li>
    </ul>
  );
}

function Whole({ of, onChange }: { of: Tournament; onChange(): void }): JSX.Element {
  const finished = of.phase === "finished";
  const overAlready = useRef(finished).current;
  const cheers = finished && (!overAlready || (of.winner && of.winner.id === me.value?.id));
  return (
    <div class="column tournament">
      <section class="panel tournament-poster" aria-label="About">
        <Bunting />
        <div class="tournament-billing">
          <Miniature game={of.game} />
          <div>
            <h2>
              {finished && of.winner ? (
                <>
                  <bdi>{of.winner.name}</bdi> wins
                </>
              ) : (
                phaseInWords(of)
              )}
            </h2>
            <ul class="tournament-terms">
              {termsOf(of).map((term) => (
                <li key={term}>{term}</li>
              ))}
            </ul>
          </div>
          {!finished && <Cup />}
        </div>
        {finished && <Podium of={of} />}
        <YourPart of={of} onChange={onChange} />
      </section>
      {of.can_join && !me.value && <JoinForm why="Then you can join this tournament." />}
      {of.round > 0 && <Tables of={of} />}
      {of.phase === "open" && <Entrants of={of} />}
      {(of.phase === "open" || of.phase === "running") && <HouseRules of={of} />}
      {cheers && <Confetti />}
    </div>
  );
}

/** The page at /club/tournaments/ID. */
export function TournamentPage({ id }: { id: string }): JSX.Element {
  const followed = useTournament(id);
  const { value } = followed;
  return (
    <Page title={value?.name ?? "Tournament"}>
      <PageBar
        title={<bdi>{value?.name ?? "Tournament"}</bdi>}
        back={{ href: "/club/tournaments", label: "Tournaments" }}
      >
        {value && (
          <Button
            look="quiet"
            icon="screen"
            label="Wall display"
            caption="Wall"
            href={`${tournamentPath(id)}/wall`}
          />
        )}
      </PageBar>
      {value && followed.error !== undefined && (
        <p class="aside out-of-date" role="alert">
          Parlor is not answering, so this may be out of date.
        </p>
      )}
      {value ? <Whole of={value} onChange={followed.reload} /> : <Withheld of={followed} />}
    </Page>
  );
}
