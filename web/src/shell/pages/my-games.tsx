import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteGame, importGames, listGames } from "../../api/games";
import { explain } from "../../api/request";
import type { Imported, Summary } from "../../api/types";
import { Button } from "../../kit/button";
import { confirmFirst, Dialog } from "../../kit/dialog";
import { ImportButton } from "../../kit/files";
import { Pending, useLoaded } from "../../kit/loading";
import { toastError } from "../../kit/notices";
import { count } from "../../kit/words";
import { gameInfo } from "../catalog";
import { Page, PageBar } from "../page";
import { EmptyRoom } from "./empty-room";
import { GameLink } from "./game-link";
import { canReview, headline, tallies } from "./summaries";
import "./my-games.css";

const AT_A_TIME = 20;

interface ListProps {
  title: string;
  games: Summary[];
  onDelete(summary: Summary): void;
}

function List({ title, games, onDelete }: ListProps): JSX.Element | null {
  const [shown, setShown] = useState(AT_A_TIME);
  if (games.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="game-list saved-games">
        {games.slice(0, shown).map((summary) => (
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
      {games.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>Show more</Button>}
    </section>
  );
}

function Record({ games }: { games: Summary[] }): JSX.Element | null {
  const rows = tallies(games);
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
          {rows.map(({ game, opponent, win, draw, loss }) => (
            <tr key={game + opponent}>
              <td>{gameInfo(game).title}</td>
              <td>{opponent}</td>
              <td>{win}</td>
              <td>{draw}</td>
              <td>{loss}</td>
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
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

export function MyGames(): JSX.Element {
  const loaded = useLoaded(listGames, []);
  const [report, setReport] = useState<Imported>();
  const games = loaded.value;
  const onFile = (file: File): void => void importGames(file).then(setReport, toastError).then(loaded.reload);
  const onDelete = async (summary: Summary): Promise<void> => {
    const resigns = !summary.outcome && summary.seats.some((seat) => seat.kind === "remote");
    const sure = await confirmFirst({
      title: "Delete this game?",
      detail: `${headline(summary)}.${resigns ? " If your friend has joined, this resigns it." : ""}`,
      verb: "Delete",
    });
    if (sure) await deleteGame(summary.id).then(loaded.reload, toastError);
  };
  return (
    <Page title="My games">
      <PageBar title="My games" />
      {games ? (
        <div class="column my-games">
          {games.length === 0 && <EmptyRoom>No games yet. Every game that you play is kept here.</EmptyRoom>}
          <div class="buttons">
            <ImportButton onFile={onFile}>Import games</ImportButton>
            {games.length > 0 && (
              <Button icon="download" href="/api/games/export" download>
                Export all
              </Button>
            )}
          </div>
          <List title="Unfinished" games={games.filter((game) => !game.outcome)} onDelete={onDelete} />
          <Record games={games} />
          <List title="Finished" games={games.filter((game) => game.outcome)} onDelete={onDelete} />
        </div>
      ) : (
        <Pending of={loaded} />
      )}
      {report && <ImportReport report={report} onClose={() => setReport(undefined)} />}
    </Page>
  );
}
