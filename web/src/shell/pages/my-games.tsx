import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteGame, fetchTallies, importGames } from "../../api/games";
import type { Imported, Summary } from "../../api/types";
import { Button } from "../../kit/button";
import { confirmFirst } from "../../kit/dialog";
import { ImportButton } from "../../kit/files";
import { Pending, useLoaded } from "../../kit/loading";
import type { Paged } from "../../kit/paging";
import { useOnce } from "../../kit/presses";
import { count } from "../../kit/words";
import { gameInfo } from "../catalog";
import { Page, PageBar } from "../page";
import { EmptyRoom } from "./empty-room";
import { type Filter, Filters, filterInAddress, useGames } from "./game-filters";
import { GameLink } from "./game-link";
import { ImportReport } from "./import-report";
import { canReview, headline, recordRows } from "./summaries";
import "./my-games.css";

interface ListProps {
  title: string;
  games: Paged<Summary>;
}

function List({ title, games }: ListProps): JSX.Element | null {
  if (!games.value?.length && !games.more) return null;
  const onDelete = async (summary: Summary): Promise<void> => {
    const resigns = !summary.outcome && summary.seats.some((seat) => seat.kind === "remote");
    const sure = await confirmFirst({
      title: "Delete this game?",
      detail: `${headline(summary)}.${resigns ? " If your friend has joined, this resigns it." : ""}`,
      verb: "Delete",
    });
    if (!sure) return;
    await deleteGame(summary.id);
    games.drop(({ id }) => id === summary.id);
  };
  return (
    <section>
      <h2>{title}</h2>
      <ul class="saved-games">
        {games.value?.map((summary) => (
          <li key={summary.id}>
            <GameLink summary={summary} />
            {canReview(summary) && (
              <Button look="quiet" icon="chart" href={`/g/${summary.id}/review`}>
                Review
              </Button>
            )}
            <Button
              look="quiet"
              icon="trash"
              label={`Delete ${headline(summary)}`}
              onClick={() => onDelete(summary)}
            />
          </li>
        ))}
      </ul>
      {games.more && <Button onClick={games.more}>Show more</Button>}
    </section>
  );
}

/** It is counted again whenever the finished games change. */
function Record({ finished }: { finished: Summary[] }): JSX.Element | null {
  const rows = recordRows(useLoaded(fetchTallies, [finished]).value ?? []);
  if (rows.length === 0) return null;
  return (
    <details class="panel record-fold">
      <summary>Your record against each opponent</summary>
      <table class="record">
        <thead>
          <tr>
            {["Game", "Opponent", "Won", "Drawn", "Lost"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ game, opponent, won, drawn, lost }) => (
            <tr key={game + opponent}>
              <td>{gameInfo(game).title}</td>
              <td>{opponent}</td>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Games({ filter }: { filter: Filter }): JSX.Element {
  const [unfinished, finished] = [useGames("unfinished", filter), useGames("finished", filter)];
  const [report, setReport] = useState<Imported>();
  const reload = (): void => {
    unfinished.reload();
    finished.reload();
  };
  const onFile = useOnce((file: File) => importGames(file).then(setReport).finally(reload));
  if (!unfinished.value || !finished.value)
    return <Pending of={{ error: unfinished.error ?? finished.error, reload }} />;
  const none = [unfinished, finished].every(({ value, more }) => value?.length === 0 && !more);
  const empty = none && !filter.game && !filter.show;
  return (
    <>
      {empty && <EmptyRoom>No games yet. Every game that you play is kept here.</EmptyRoom>}
      {none && !empty && <p class="none-match">You have no games of that kind.</p>}
      <List title="Unfinished" games={unfinished} />
      <List title="Finished" games={finished} />
      <Record finished={finished.value} />
      <div class="buttons">
        <ImportButton onFile={onFile}>Import games</ImportButton>
        {!empty && (
          <Button icon="download" href="/api/games/export" download>
            Export all
          </Button>
        )}
      </div>
      {report && (
        <ImportReport
          report={report}
          fresh={report.games.length - report.already}
          counted={(number) => count(number, "game")}
          onClose={() => setReport(undefined)}
        />
      )}
    </>
  );
}

export function MyGames(): JSX.Element {
  const filter = filterInAddress();
  return (
    <Page title="My games">
      <PageBar title="My games">
        <Button look="quiet" icon="book" href="/studies">
          Studies
        </Button>
      </PageBar>
      <div class="column wide my-games">
        <Filters filter={filter} />
        <Games key={`${filter.game} ${filter.show}`} filter={filter} />
      </div>
    </Page>
  );
}
