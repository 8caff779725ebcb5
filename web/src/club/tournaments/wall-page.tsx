import type { JSX } from "preact";
import type { Tournament } from "../../api/tournaments";
import { count } from "../../kit/words";
import { catalog } from "../../shell/catalog";
import { sharedLink } from "../../shell/invitation";
import { Page } from "../../shell/page";
import { PendingPage } from "../../shell/pending-page";
import { QRCode } from "../../shell/qr-code";
import { MemberName } from "../member";
import { Bunting, Cup } from "./art";
import { useTournament } from "./follow";
import { Podium } from "./podium";
import { resultsOf } from "./results";
import { Boards } from "./rounds";
import { Form } from "./standings";
import { phaseInWords, score, stillPlaying, termsOf, tournamentPath } from "./words";
import "./wall-page.css";

/** The latest rounds that a line has room to mark. */
const MARKS = 6;
/** A few players are not drawn larger than this many would be. */
const FEWEST_ROWS = 8;

function Field({ of }: { of: Tournament }): JSX.Element {
  const columns = 1 + [12, 36, 72].filter((most) => of.players > most).length;
  const rows = Math.max(FEWEST_ROWS, Math.ceil(of.players / columns));
  const results = resultsOf(of);
  if (of.players === 0) return <p class="wall-field wall-empty">Who will be first?</p>;
  return (
    <div class="wall-field">
      <ol style={{ "--columns": columns, "--rows": rows }} aria-label="Standings">
        {of.standings.map((player, line) => (
          <li
            key={player.number}
            data-medal={of.round > 0 && player.points > 0 ? player.rank : undefined}
            data-withdrawn={player.withdrawn}
          >
            <span class="wall-rank">{of.round > 0 ? player.rank : line + 1}</span>
            <MemberName person={player.member} />
            <Form results={results[player.number]?.slice(-MARKS)} />
            {of.round > 0 && <b>{score(player.points)}</b>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Invitation({ of }: { of: Tournament }): JSX.Element | null {
  // Unless Parlor is shared, no phone could open the link.
  if (!catalog.value.share_url) return null;
  const link = sharedLink(tournamentPath(of.id));
  const takesLatecomers = of.phase === "running" && of.format === "swiss" && of.round < of.length;
  return (
    <figure class="wall-invitation">
      <QRCode link={link} alt="This tournament’s address as a QR code" />
      <figcaption>
        <b>{of.phase === "open" || takesLatecomers ? "Scan to join" : "Scan for every game"}</b>
        <small>{link.replace(/^https?:\/\//, "")}</small>
      </figcaption>
    </figure>
  );
}

/** The page at /club/tournaments/ID/wall, to be read from across a room, or on paper. */
export function WallPage({ id }: { id: string }): JSX.Element {
  const followed = useTournament(id);
  const t = followed.value;
  if (!t) return <PendingPage of={followed} />;
  const news = t.phase === "running" ? stillPlaying(t) : count(t.players, "player");
  return (
    <Page title={t.name} class={t.players <= FEWEST_ROWS ? "wall few" : "wall"}>
      <Bunting />
      <header>
        <Cup />
        <div>
          <h1>
            <bdi>{t.name}</bdi>
          </h1>
          <p>{termsOf(t).join(" · ")}</p>
        </div>
        <div role="status">
          <h2>{phaseInWords(t)}</h2>
          <p>{followed.error === undefined ? news : "Reconnecting…"}</p>
        </div>
      </header>
      <Field of={t} />
      <aside data-phase={t.phase}>
        {t.phase === "finished" && <Podium of={t} />}
        {t.phase === "running" && (
          <div class="wall-boards" inert>
            <h2>Round {t.round}</h2>
            <Boards of={t} round={t.rounds.at(-1) ?? []} />
          </div>
        )}
        <Invitation of={t} />
      </aside>
    </Page>
  );
}
