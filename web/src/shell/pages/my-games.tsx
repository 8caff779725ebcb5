import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteGame, fetchTallies, importGames, listGames } from "../../api/games";
import { explain } from "../../api/request";
import type { Imported, Summary } from "../../api/types";
import { Button } from "../../kit/button";
import { confirmFirst, Dialog } from "../../kit/dialog";
import { ImportButton } from "../../kit/files";
import { Pending, useLoaded } from "../../kit/loading";
import { type Paged, usePaged } from "../../kit/paging";
import { useOnce } from "../../kit/presses";
import { count } from "../../kit/words";
import { gameInfo } from "../catalog";
import { Page, PageBar } from "../page";
import { EmptyRoom } from "./empty-room";
import { GameLink } from "./game-link";
import { canReview, headline, recordRows } from "./summaries";
import "./my-games.css";

const AT_A_TIME = 20;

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
      <ul class="game-list saved-games">
        {games.value?.map((summary) => (
          <li key={summary.id}>
            <GameLink summary={summary} />
            {canReview(summary) && (
              <Button look="quiet" icon="chart" caption="Review" href={`/g/${summary.id}/review`} />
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
    <section class="panel">
      <h2>Your record</h2>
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
    </section>
  );
}

function ImportReport({ report, onClose }: { report: Imported; onClose(): void }): JSX.Element {
  const fresh = report.games.length - report.already;
  return (
    <Dialog title={fresh > 0 ? `${count(fresh, "game")} imported` : "Nothing imported"} onClose={onClose}>
      {report.already > 0 && <p>You already had {count(report.already, "game")} from that file.</p>}
      {report.errors.length > 0 && (
        <ul class="import-faults">
          {report.errors.map(({ message }) => (
            <li key={message}>{explain(message)}</li>
          ))}
        </ul>
      )}
      {report.notices.map(({ message }) => (
        <p key={message}>{explain(message)}</p>
      ))}
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

function useGames(which: "finished" | "unfinished"): Paged<Summary> {
  return usePaged(async (before) => {
    const { games, next } = await listGames(which, AT_A_TIME, before);
    return { items: games, next };
  });
}

export function MyGames(): JSX.Element {
  const [unfinished, finished] = [useGames("unfinished"), useGames("finished")];
  const [report, setReport] = useState<Imported>();
  const reload = (): void => {
    unfinished.reload();
    finished.reload();
  };
  const onFile = useOnce((file: File) => importGames(file).then(setReport).finally(reload));
  const empty = [unfinished, finished].every(({ value, more }) => value?.length === 0 && !more);
  return (
    <Page title="My games">
      <PageBar title="My games" />
      {unfinished.value && finished.value ? (
        <div class="column my-games">
          {empty && <EmptyRoom>No games yet. Every game that you play is kept here.</EmptyRoom>}
          <div class="buttons">
            <ImportButton onFile={onFile}>Import games</ImportButton>
            {!empty && (
              <Button icon="download" href="/api/games/export" download>
                Export all
              </Button>
            )}
          </div>
          <List title="Unfinished" games={unfinished} />
          <Record finished={finished.value} />
          <List title="Finished" games={finished} />
        </div>
      ) : (
        <Pending of={{ error: unfinished.error ?? finished.error, reload }} />
      )}
      {report && <ImportReport report={report} onClose={() => setReport(undefined)} />}
    </Page>
  );
}
