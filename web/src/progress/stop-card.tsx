import type { JSX } from "preact";
import type { Stop } from "../api/progress";
import { otherSeat, type Seat } from "../api/types";
import type { GameModule } from "../contract/game-module";
import { Avatar, type Character } from "../kit/avatar";
import { Button } from "../kit/button";
import { clockFace } from "../kit/words";
import { characterFor } from "../shell/cast";
import { gameInfo } from "../shell/catalog";
import { Miniature } from "../shell/miniature";
import { startStop } from "../shell/seating";
import { Feats } from "./stars";

export function rivalAt(game: GameModule, { opponent, seat }: Stop): Character {
  return characterFor(game, { ...opponent, player: opponent.name }, otherSeat(seat as Seat));
}

function twistInWords(game: string, { twist, seat, clock }: Stop): string {
  const time =
    clock && `${clockFace(clock.seconds * 1000)}${clock.increment ? ` + ${clock.increment} s` : ""}`;
  return {
    "": "",
    handicap: "A handicap",
    head_start: "A head start",
    clock: `Short clock: ${time}`,
    rescue: "A position to rescue",
    other_side: `Your side: ${gameInfo(game).seats[seat]}`,
  }[twist];
}

interface Props {
  game: GameModule;
  stop: Stop;
  chapter: { title: string; text: string };
}

/** What waits at a stop, and the button that starts it. */
export function StopCard({ game, stop, chapter }: Props): JSX.Element {
  const rival = rivalAt(game, stop);
  const twist = twistInWords(game.name, stop);
  const { rating } = stop.opponent;
  return (
    <section class="panel stop-card" aria-label="The chosen stop">
      <div class="stop-details" aria-live="polite">
        <header>
          <p class="field-name">
            Stop {stop.number} · {chapter.title}
          </p>
          <h2>{stop.title}</h2>
        </header>
        <p class="aside stop-story">{chapter.text}</p>
        <Miniature game={game.name} view={stop.start} />
        <div class="stop-rival">
          <Avatar character={{ ...rival, name: undefined }} mood={stop.stars > 0 ? "shocked" : "calm"} />
          <p>
            <b>{rival.name}</b> {rating ? <small>Rated {rating}</small> : null}{" "}
            {twist && <mark>{twist}</mark>}
          </p>
        </div>
        <p class="stop-lesson">{stop.lesson}</p>
        <Feats stop={stop} />
      </div>
      <Button look="primary" icon="play" onClick={() => startStop(game.name, stop.id)}>
        {stop.stars > 0 ? "Play again" : "Play"}
      </Button>
    </section>
  );
}
