import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Earned, fetchEarned, type RatingChange } from "../api/progress";
import { SEATS } from "../api/types";
import type { Table } from "../contract/table";
import { Button } from "../kit/button";
import { useLoaded } from "../kit/loading";
import { announce } from "../kit/notices";
import { play } from "../kit/sound/mixer";
import { melody } from "../kit/sound/synth";
import { count } from "../kit/words";
import { playFairMatch } from "../shell/opponent";
import { ToToday } from "./day-done";
import { NewMedals } from "./medal";
import { Feats, Star } from "./stars";
import "./rewards.css";

const FANFARE = melody({ pitch: 1047, duration: 0.5, wave: "triangle", gain: 0.1 }, [0, 4, 7, 12], 0.14);
/** The fanfare follows the table's own cue. */
const FANFARE_AFTER_MS = 900;

/** What there is to celebrate, in words. */
function prizes({ new_stars, medals, rating }: Earned): string[] {
  return [
    ...(new_stars.length > 0 ? [`${count(new_stars.length, "new star")}.`] : []),
    ...medals.map(({ title }) => `A medal: ${title}.`),
    ...(rating?.best ? [`A new best rating: ${rating.after}.`] : []),
  ];
}

function RatingNews({ before, after, best, provisional }: RatingChange): JSX.Element {
  const change = after - before;
  return (
    <a class="rating-news" href="/progress" data-best={best}>
      <small>{best ? "A new best rating!" : provisional ? "Your rating so far" : "Your rating"}</small>
      {best && <Star fresh />} <b>{after}</b>{" "}
      <span data-up={change >= 0}>{change < 0 ? `−${-change}` : `+${change}`}</span>
    </a>
  );
}

function Onward<Board>({ table, earned }: { table: Table<Board>; earned: Earned }): JSX.Element | null {
  const game = table.game.name;
  const { stop, next, daily, rating, unrated } = earned;
  if (stop) {
    const ahead = stop.stars > 0 ? next : undefined;
    return (
      <Button look={ahead && "primary"} icon="map" href={`/${game}/quest?stop=${(ahead ?? stop).id}`}>
        {ahead ? `Next: ${ahead.title}` : "To the trail"}
      </Button>
    );
  }
  if (daily) return <ToToday />;
  if (!SEATS.some((seat) => table.isComputer(seat)) || table.snapshot.value.trial) return null;
  return (
    <div class="rated">
      {rating ? <RatingNews {...rating} /> : <p>{unrated}</p>}
      <Button icon="balance" onClick={() => playFairMatch(game, table.mine[0] ?? 0)}>
        A fair match
      </Button>
    </div>
  );
}

/** What a finished game earned, and the way on from it. */
export function Rewards<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const { value: earned, error } = useLoaded(() => fetchEarned(table.seating.id), []);
  useEffect(() => {
    const words = earned && table.endedHere ? prizes(earned) : [];
    if (words.length === 0) return;
    announce(words.join(" "));
    return play(FANFARE, { delay: FANFARE_AFTER_MS });
  }, [earned, table]);
  // The result stands without this, and nothing is lost: the server has counted the game.
  if (error !== undefined) return null;
  return (
    <div class="rewards" aria-busy={!earned}>
      {earned?.stop && <Feats stop={earned.stop} fresh={earned.new_stars} />}
      {earned && <NewMedals medals={earned.medals} />}
      {earned && <Onward table={table} earned={earned} />}
    </div>
  );
}
