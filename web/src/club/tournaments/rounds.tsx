import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tournament, TournamentGame, TournamentPairing } from "../../api/tournaments";
import { Button } from "../../kit/button";
import { Icon } from "../../kit/icon";
import { gameInfo } from "../../shell/catalog";
import { byNumber, isOver, pointsOf } from "./results";
import { PlayerName } from "./standings";
import { score } from "./words";
import "./rounds.css";

function GameLink({ game, cancelled }: { game: TournamentGame; cancelled: boolean }): JSX.Element {
  const { id, points, forfeit } = game;
  if (!id && !points) return <span class="aside">{cancelled ? "Not played" : "To follow"}</span>;
  if (!points)
    return (
      <a href={`/g/${id}`} class="being-played">
        <Icon name="eye" /> In play
      </a>
    );
  const result = points.map(score).join(" – ");
  return forfeit ? (
    <span>
      {result} <small>forfeit</small>
    </span>
  ) : (
    <a href={`/g/${id}`}>{result}</a>
  );
}

/** The boards of one round. */
export function Boards({ of, round }: { of: Tournament; round: TournamentPairing[] }): JSX.Element {
  const players = byNumber(of);
  return (
    <ol class="boards">
      {round.map((pairing) => {
        const [first, second] = pairing.players.map((number) => players[number]);
        const lead = isOver(pairing) ? Math.sign(pointsOf(pairing, 0) - pointsOf(pairing, 1)) : 0;
        return (
          <li
            key={first?.number}
            aria-current={pairing.players.some((number) => number === of.you)}
            data-lead={lead}
          >
            <PlayerName player={first} />
            <div class="board-games">
              {pairing.games.map((game, leg) => (
                <GameLink key={leg} game={game} cancelled={of.phase === "cancelled"} />
              ))}
              {!second && <span>{pairing.bye ? `Bye: +${score(pairing.bye)}` : "Rests"}</span>}
            </div>
            {second && <PlayerName player={second} />}
          </li>
        );
      })}
    </ol>
  );
}

/** One round at a time. It keeps up with the latest, until the player turns back. */
export function Rounds({ of }: { of: Tournament }): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const shown = chosen ?? of.round;
  const show = (round: number): void => setChosen(round < of.round ? round : undefined);
  const [first, second] = gameInfo(of.game).seats;
  return (
    <div class="tournament-rounds">
      <header>
        <Button
          look="quiet"
          icon="back"
          label="Earlier round"
          disabled={shown === 1}
          onClick={() => show(shown - 1)}
        />
        <h2>Round {shown}</h2>
        <Button
          look="quiet"
          icon="next"
          label="Later round"
          disabled={shown === of.round}
          onClick={() => show(shown + 1)}
        />
      </header>
      <p class="field-name">
        {[first, second].map((seat) => (
          <span key={seat}>{of.games_each > 1 ? `${seat} first` : seat}</span>
        ))}
      </p>
      <Boards of={of} round={of.rounds[shown - 1] ?? []} />
    </div>
  );
}
