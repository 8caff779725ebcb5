import type { JSX } from "preact";
import type { YourMove } from "../../api/lobby";
import type { Summary } from "../../api/types";
import { Icon } from "../../kit/icon";
import { inbox } from "../inbox";
import { GameLink } from "./game-link";
import "./notes.css";

const MOST_SHOWN = 3;

/** The games in which somebody waits for the player's move, the most urgent first. Others fill any room that is left. */
export function YourMoves({ others = [] }: { others?: readonly Summary[] }): JSX.Element | null {
  const games = inbox.value.your_move;
  if (!games[0]) return null;
  const listed: YourMove[] = [...games, ...others.filter(({ id }) => !games.some((game) => game.id === id))];
  return (
    <section class="note your-moves" aria-label="Your move">
      <h2>
        <a href={`/g/${games[0].id}`}>
          {games.length > 1 ? `Your move in ${games.length} games` : "Your move"}
          <small>
            Next game <Icon name="next" />
          </small>
        </a>
      </h2>
      <ul>
        {listed.slice(0, MOST_SHOWN).map((game) => (
          <li key={game.id}>
            <GameLink summary={game} leftMs={game.left_ms} />
          </li>
        ))}
      </ul>
    </section>
  );
}
