import type { JSX } from "preact";
import { fetchProgress, type Medal, type Progress } from "../api/progress";
import { Button } from "../kit/button";
import { Pending, useCurrent } from "../kit/loading";
import { useBoxes } from "../shell/boxes";
import { gameInfo } from "../shell/catalog";
import { Page, PageBar } from "../shell/page";
import { MedalPicture } from "./medal";
import { RatingCard } from "./rating-card";
import "./progress-page.css";

function Pinned({ medal }: { medal: Medal }): JSX.Element {
  const { title, text, at, game_id } = medal;
  const day = at && new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });
  return (
    <li data-won={day !== undefined}>
      <MedalPicture medal={medal} />
      <b>{title}</b>
      <small>{text}</small>
      {day && game_id ? (
        <a href={`/g/${game_id}?replay`}>Won {day}</a>
      ) : (
        <small class={day ? undefined : "unseen"}>{day ? `Won ${day}` : "Not yet won"}</small>
      )}
    </li>
  );
}

function Medals({ medals, medals_left }: Progress): JSX.Element {
  const all = [...medals, ...medals_left];
  return (
    <section>
      <h2>
        Medals: {medals.length} of {all.length}
      </h2>
      {["", ...useBoxes().map(({ name }) => name)].map((game) => (
        <div key={game} class="medal-case">
          <h3>{game ? gameInfo(game).title : "Any game"}</h3>
          <ul>{all.map((medal) => medal.game === game && <Pinned key={medal.id} medal={medal} />)}</ul>
        </div>
      ))}
    </section>
  );
}

/** The page at /progress: ratings and medals. */
export function ProgressPage(): JSX.Element {
  const loaded = useCurrent(fetchProgress);
  const progress = loaded.value;
  return (
    <Page title="Your progress">
      <PageBar title="Your progress" />
      {progress ? (
        <div class="column wide">
          {progress.catching_up && (
            <Button icon="again" onClick={loaded.reload}>
              Count more of your older games
            </Button>
          )}
          <section>
            <h2>Ratings</h2>
            <ul class="rating-cards">
              {Object.entries(progress.ratings).map(([key, rating]) => (
                <RatingCard key={key} rating={rating} />
              ))}
            </ul>
            <p class="aside">
              A game against the computer counts when you finish it with no hint, undo or set-up position.
              Quests and the day’s games do not.
            </p>
          </section>
          <Medals {...progress} />
        </div>
      ) : (
        <Pending of={loaded} />
      )}
    </Page>
  );
}
