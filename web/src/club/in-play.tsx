import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchGame } from "../api/games";
import type { ClubGame } from "../api/lobby";
import { SEATS } from "../api/types";
import { Button } from "../kit/button";
import { gameInfo } from "../shell/catalog";
import { Miniature } from "../shell/miniature";
import { MemberName } from "./member";
import { usePolled } from "./polling";

const AT_FIRST = 4;
const POLL_MS = { live: 15_000, slow: 600_000 };

function Watchable({ listed: { id, game, live, rated, sides } }: { listed: ClubGame }): JSX.Element {
  // It looks as a spectator, which starts no clock and learns no secret.
  const view = usePolled(() => fetchGame(id), live ? POLL_MS.live : POLL_MS.slow, [id]).value;
  return (
    <a class="panel watchable" href={`/g/${id}`}>
      <Miniature game={game} view={view} />
      <span>
        {SEATS.map((seat) => (
          <MemberName key={seat} person={sides[seat].member} />
        ))}
        <small data-live={live}>
          {live ? "Live" : "Slow"} · {rated ? "rated" : "casual"} {gameInfo(game).title}
        </small>
      </span>
    </a>
  );
}

/** The games that members are playing, to watch. */
export function InPlay({ games }: { games: readonly ClubGame[] }): JSX.Element {
  const [whole, setWhole] = useState(false);
  const shown = whole ? games : games.slice(0, AT_FIRST);
  return (
    <section class="in-play" aria-label="Games in play">
      <h2>Games in play</h2>
      {games.length === 0 && (
        <p class="aside">The tables are empty. Any game between members can be watched from here.</p>
      )}
      <ul>
        {shown.map((game) => (
          <li key={game.id}>
            <Watchable listed={game} />
          </li>
        ))}
      </ul>
      {shown.length < games.length && (
        <Button icon="eye" onClick={() => setWhole(true)}>
          Show {games.length - shown.length} more
        </Button>
      )}
    </section>
  );
}
