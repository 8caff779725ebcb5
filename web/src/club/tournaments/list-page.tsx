import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TournamentSummary } from "../../api/tournaments";
import { Button } from "../../kit/button";
import { Page, PageBar } from "../../shell/page";
import { MembersOnly } from "../join";
import { inGoodStanding } from "../me";
import { Withheld } from "../withheld";
import { Bunting, Cup } from "./art";
import { TournamentRows, useTournaments } from "./list";
import { NewTournamentDialog } from "./new-dialog";
import "./list-page.css";

const SHELVES = { open: "Open to join", running: "Under way", finished: "Finished" };

function Shelves({ of }: { of: TournamentSummary[] }): JSX.Element[] {
  return Object.entries(SHELVES).flatMap(([phase, title]) => {
    const shelved = of.filter((t) => t.phase === phase);
    return shelved.length === 0 ? (
      []
    ) : (
      <section key={phase} class="panel" aria-label={title}>
        <h2>{title}</h2>
        <TournamentRows of={shelved} />
      </section>
    );
  });
}

/** The page at /club/tournaments. */
export function TournamentsPage(): JSX.Element {
  const all = useTournaments();
  const [making, setMaking] = useState(false);
  return (
    <Page title="Tournaments">
      <PageBar title="Tournaments" back={{ href: "/club", label: "The club" }} />
      <div class="column">
        <div class="panel trophy-case">
          <Bunting />
          <div class="trophy-shelf">
            <Cup place={2} />
            <Cup place={1} />
            <Cup place={3} />
          </div>
          <p>An evening’s Swiss, or a league that lasts a month. Nobody is knocked out.</p>
          {inGoodStanding.value && (
            <Button look="primary" icon="plus" onClick={() => setMaking(true)}>
              Hold a tournament
            </Button>
          )}
        </div>
        {all.value ? <Shelves of={all.value} /> : <Withheld of={all} />}
        {all.value && <MembersOnly why="Members hold tournaments, and play in them." />}
      </div>
      {making && <NewTournamentDialog onClose={() => setMaking(false)} />}
    </Page>
  );
}
