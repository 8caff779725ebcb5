import type { ComponentChildren, JSX } from "preact";
import { listGames } from "../../api/games";
import { explain } from "../../api/request";
import { Button } from "../../kit/button";
import { useCurrent } from "../../kit/loading";
import { useBoxes } from "../boxes";
import { gameInfo } from "../catalog";
import { inbox } from "../inbox";
import { Page } from "../page";
import books from "./books.svg";
import { GameLink } from "./game-link";
import lamp from "./lamp.svg";
import nightWindow from "./window.svg";
import { YourMoves } from "./your-moves";
import "./home.css";
import "./notes.css";

const MOST_TO_CONTINUE = 3;
/** Imported games that are not the owner's to continue may come first. */
const LOOKED_THROUGH = 20;

function Unfinished(): JSX.Element | null {
  const { value, error } = useCurrent(() => listGames("unfinished", LOOKED_THROUGH));
  // Silence would look as if the games were lost.
  if (error !== undefined)
    return (
      <p class="home-trouble" role="alert">
        {explain(error)}
      </p>
    );
  const games = value?.games.filter((game) => game.mine.length > 0);
  if (inbox.value.your_move.length > 0) return <YourMoves others={games} />;
  if (!games?.length) return null;
  return (
    <section class="note unfinished" aria-label="Unfinished games">
      <h2>Still on the table</h2>
      <ul>
        {games.slice(0, MOST_TO_CONTINUE).map((summary) => (
          <li key={summary.id}>
            <GameLink summary={summary} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Shelf(): JSX.Element {
  return (
    <nav class="boxes" aria-label="Games">
      {useBoxes().map(({ name, tagline, lid, open }) => {
        // Loading starts on the way to a click. If it fails, the click will say so.
        const preload = (): void => void open().catch(() => {});
        return (
          <a key={name} class="box" href={`/${name}`} onPointerEnter={preload}>
            <span class="box-lid">
              <img src={lid} alt="" />
            </span>
            <span class="box-label">
              <b>{gameInfo(name).title}</b>
              <span>{tagline}</span>
            </span>
          </a>
        );
      })}
    </nav>
  );
}

/** The games room. Its children are more notes for the table, on what to do next, and its door hangs on the wall. */
export function Home({
  door,
  children,
}: {
  door: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Page class="home">
      <div class="home-wall">
        <img class="home-window" src={nightWindow} alt="" />
        <img class="home-books" src={books} alt="" />
        <header>
          <img src={lamp} alt="" />
          <h1>Parlor</h1>
          <p>The lamp is lit. What shall we play?</p>
        </header>
        {door}
      </div>
      <div class="home-table">
        <Shelf />
        <div class="notes">
          <Unfinished />
          {children}
        </div>
        <nav class="buttons" aria-label="More">
          <Button look="quiet" icon="hint" href="/coach">
            Coach
          </Button>
          <Button look="quiet" icon="medal" href="/progress">
            Progress
          </Button>
          <Button look="quiet" icon="clock" href="/games">
            My games
          </Button>
          <Button look="quiet" icon="settings" href="/settings">
            Settings
          </Button>
          <Button look="quiet" href="/about">
            About
          </Button>
        </nav>
      </div>
    </Page>
  );
}
