import type { ComponentChildren, JSX } from "preact";
import type { Tournament, TournamentPlayer } from "../../api/tournaments";
import { gameInfo } from "../../shell/catalog";
import { MemberName } from "../member";
import { profilePath } from "../terms";
import { type Result, resultsOf } from "./results";
import { resultInWords, score } from "./words";
import "./standings.css";

const TIE_BREAKS = {
  buchholz: { short: "Buch", name: "Buchholz", means: "the opponents’ points" },
  sonneborn_berger: {
    short: "S-B",
    name: "Sonneborn-Berger",
    means: "their points, for each point taken from them",
  },
  head_to_head: { short: "H2H", name: "head to head", means: "points among those who are level" },
};

const APPLIED: Record<Tournament["format"], (keyof typeof TIE_BREAKS)[]> = {
  swiss: ["buchholz", "sonneborn_berger", "head_to_head"],
  "round-robin": ["head_to_head", "sonneborn_berger"],
};

export function PlayerName({ player }: { player?: TournamentPlayer }): JSX.Element {
  const member = player?.member;
  return <MemberName person={member} href={profilePath(member)} />;
}

/** A mark for each round: full for a win, half for a draw and empty for a loss. */
export function Form({ results = [] }: { results?: Result[] }): JSX.Element {
  return (
    <span class="form-marks">
      {results.map((result, round) => (
        <i key={round} role="img" data-result={result.kind} title={resultInWords(result)} />
      ))}
    </span>
  );
}

interface TableProps {
  of: Tournament;
  label: string;
  /** Numbers the lines in place of ranks, which can be shared. */
  numbered?: boolean;
  headings: ComponentChildren;
  cells(player: TournamentPlayer): ComponentChildren;
}

/** A line for each player, which begins with their rank, name and points. */
function PlayerTable({ of, label, numbered, headings, cells }: TableProps): JSX.Element {
  return (
    <table class="player-table" aria-label={label}>
      <thead>
        <tr>
          <th aria-label="Rank">#</th>
          <th class="player-cell">Player</th>
          <th>Points</th>
          {headings}
        </tr>
      </thead>
      <tbody>
        {of.standings.map((player, line) => (
          <tr key={player.number} aria-current={player.number === of.you} data-withdrawn={player.withdrawn}>
            <td data-medal={of.phase === "finished" ? player.rank : undefined}>
              {numbered ? line + 1 : player.rank}
            </td>
            <th class="player-cell" scope="row">
              <PlayerName player={player} />
              {player.withdrawn && <small>withdrew</small>}
            </th>
            <td class="points-cell">{score(player.points)}</td>
            {cells(player)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ of }: { of: Tournament }): JSX.Element {
  const results = resultsOf(of);
  const applied = APPLIED[of.format];
  const explained = applied.map((key) => `${TIE_BREAKS[key].name} (${TIE_BREAKS[key].means})`);
  return (
    <div class="standings">
      <PlayerTable
        of={of}
        label="Standings"
        headings={
          <>
            <th class="form-cell">Rounds</th>
            {applied.map((key) => (
              <th key={key} class="tie-break">
                <abbr title={TIE_BREAKS[key].name}>{TIE_BREAKS[key].short}</abbr>
              </th>
            ))}
          </>
        }
        cells={(player) => (
          <>
            <td class="form-cell">
              <Form results={results[player.number]} />
            </td>
            {applied.map((key) => (
              <td key={key} class="tie-break">
                {score(player[key])}
              </td>
            ))}
          </>
        )}
      />
      <p class="aside">Ties are broken by {explained.join(", then ")}.</p>
    </div>
  );
}

function ResultCell({ result, children }: { result?: Result; children?: ComponentChildren }): JSX.Element {
  if (!result || result.kind === "absent") return <td />;
  return (
    <td title={resultInWords(result)}>
      <span class="cross-result" data-result={result.kind}>
        <b>{result.kind === "playing" ? "…" : score(result.points)}</b>
        {children}
      </span>
    </td>
  );
}

/** A round robin has a column for each opponent, and a Swiss one for each round. */
export function CrossTable({ of }: { of: Tournament }): JSX.Element {
  const results = resultsOf(of);
  const { seats } = gameInfo(of.game);
  const byRound = ({ number }: TournamentPlayer): ComponentChildren =>
    results[number]?.map((result, round) => (
      <ResultCell key={round} result={result}>
        <small>
          {result.opponent ? `v ${of.standings.indexOf(result.opponent) + 1}` : "bye"}
          {of.games_each === 1 && result.seat !== undefined && ` ${seats[result.seat]}`}
        </small>
      </ResultCell>
    ));
  const byOpponent = (player: TournamentPlayer): ComponentChildren =>
    of.standings.map((other) =>
      other === player ? (
        <td key={other.number} class="own-cell" />
      ) : (
        <ResultCell key={other.number} result={results[player.number]?.find((r) => r.opponent === other)} />
      ),
    );
  const swiss = of.format === "swiss";
  const headings = swiss
    ? of.rounds.map((_, round) => <th key={round}>Round {round + 1}</th>)
    : of.standings.map(({ number, member }) => (
        <th key={number} class="face-cell" title={member?.name}>
          <MemberName person={member} />
        </th>
      ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it
    <div class="cross-table" tabIndex={0}>
      <PlayerTable
        of={of}
        label="Cross-table"
        numbered={swiss}
        headings={headings}
        cells={swiss ? byRound : byOpponent}
      />
    </div>
  );
}
