import type { JSX } from "preact";
import { fetchProgress } from "../../api/progress";
import { Button } from "../../kit/button";
import { useCurrent } from "../../kit/loading";
import { playFairMatch, ratingAt } from "../opponent";
import { seatFor, type TableChoice } from "./choice";
import "./ways-in.css";

interface Props {
  game: string;
  side: TableChoice["side"];
  /** Starts a game against a player, if a fair match keeps the start screen's other choices. */
  against?(player: string): Promise<void>;
}

/** The ways into a game that need no choices: a fair match, and the quest. */
export function WaysIn({ game, side, against }: Props): JSX.Element {
  const progress = useCurrent(fetchProgress).value;
  const rating = progress && ratingAt(progress, game, side === "second" ? 1 : 0);
  const quest = progress?.quests[game];
  const playFair = async (): Promise<void> => {
    const fair = against && ratingAt(await fetchProgress(), game, 0)?.fair;
    return fair ? against(fair.name) : playFairMatch(game, seatFor(side));
  };
  return (
    <div class="ways-in">
      {(rating || !progress) && (
        <Button icon="balance" onClick={playFair}>
          A fair match <small>{rating?.games ? `You are ${rating.rating}` : "Find your level"}</small>
        </Button>
      )}
      {(quest || !progress) && (
        <Button icon="map" href={`/${game}/quest`}>
          Quest <small>{quest?.stars ? `${quest.stars}/${quest.stars_in_all} stars` : "Win stars"}</small>
        </Button>
      )}
    </div>
  );
}
