import type { JSX } from "preact";
import type { Rating } from "../api/progress";
import { Button } from "../kit/button";
import { count } from "../kit/words";
import { Miniature } from "../shell/miniature";
import { playFairMatch } from "../shell/opponent";
import { RatingGraph } from "../shell/rating-graph";

export function RatingCard({ rating }: { rating: Rating }): JSX.Element {
  const { game, seat, title, games, provisional, best, history, fair } = rating;
  const standing = provisional ? "still settling" : `best ${best}`;
  return (
    <li class="panel rating-card">
      <header>
        <Miniature game={game} />
        <div>
          <h3>{title}</h3>
          <p class="aside">{games > 0 ? `${count(games, "game")} · ${standing}` : "Not rated yet"}</p>
        </div>
        {games > 0 && <b>{rating.rating}</b>}
      </header>
      {history.length > 0 ? (
        <RatingGraph history={history} games={games} />
      ) : (
        <p class="aside no-graph">Your graph starts with your first rated game.</p>
      )}
      <Button icon="balance" onClick={() => playFairMatch(game, seat)}>
        A fair match, with {fair.character?.name ?? fair.title}
      </Button>
    </li>
  );
}
