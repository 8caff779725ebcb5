import type { JSX } from "preact";
import { fetchQuest, type Quest } from "../api/progress";
import type { GameModule } from "../contract/game-module";
import type { Trail } from "../contract/quest";
import { Pending, useCurrent } from "../kit/loading";
import { gameInfo } from "../shell/catalog";
import { Page, PageBar } from "../shell/page";
import { address, navigate } from "../shell/router";
import { StarCount } from "./stars";
import { StopCard } from "./stop-card";
import { TrailMap } from "./trail-map";
import "./quest-page.css";

interface Props {
  game: GameModule;
  trail: Trail;
}

function Journey({ game, trail, quest }: Props & { quest: Quest }): JSX.Element | null {
  const places = quest.chapters.flatMap((chapter) => chapter.stops.map((stop) => ({ chapter, stop })));
  const find = (id: string | null): (typeof places)[number] | undefined =>
    places.find(({ stop }) => stop.id === id);
  const place = find(address.value.searchParams.get("stop")) ?? find(quest.next) ?? places.at(-1);
  if (!place) return null;
  return (
    <div class="quest">
      <TrailMap
        game={game}
        trail={trail}
        quest={quest}
        chosen={place.stop}
        onChoose={({ id }) => navigate(`?stop=${id}`, "replace")}
      />
      <StopCard game={game} {...place} />
    </div>
  );
}

/** The page at /GAME/quest. With `?stop=` it opens on that stop, and otherwise on the next. */
export function QuestPage({ game, trail }: Props): JSX.Element {
  const loaded = useCurrent(() => fetchQuest(game.name));
  const quest = loaded.value;
  const title = quest?.title ?? "Quest";
  return (
    <Page title={title} theme={game.name} class="quest-page">
      <PageBar
        title={title}
        back={{ href: `/${game.name}`, label: `To the start screen of ${gameInfo(game.name).title}` }}
      >
        {quest && <StarCount {...quest} />}
      </PageBar>
      {quest ? <Journey game={game} trail={trail} quest={quest} /> : <Pending of={loaded} />}
    </Page>
  );
}
