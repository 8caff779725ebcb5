import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listLayouts } from "../../../api/layouts";
import { explain } from "../../../api/request";
import type { LayoutEntry } from "../../../api/types";
import type { GameModule } from "../../../contract/game-module";
import { Button } from "../../../kit/button";
import { Choices } from "../../../kit/choices";
import { Icon, type IconName } from "../../../kit/icon";
import { Pending, useLoaded } from "../../../kit/loading";
import { play, playMusic } from "../../../kit/sound/mixer";
import { DuelSetup } from "../../../shell/setup/setup-page";
import logo from "../art/logo.svg";
import { Occupant } from "../board/blob";
import { levelOf } from "../level";
import { LevelPicture } from "../level-picture";
import { attractBar } from "../music";
import { SELECT } from "../sounds";
import type { Board } from "../types.gen";
import { chosenLevel, chosenTable } from "./choices";
import "./start-screen.css";

/** How a level that did not come with the game is marked. */
const SOURCES: Partial<Record<NonNullable<LayoutEntry["source"]>, { icon: IconName; words: string }>> = {
  file: { icon: "upload", words: "From a file" },
  mine: { icon: "edit", words: "Yours" },
};

function Preview({ level }: { level: LayoutEntry }): JSX.Element {
  return (
    <div class="level-preview" role="img" aria-label={`The board of ${level.name}`}>
      {levelOf(level.data).map((content, at) => (
        <div key={`${at}${content}`} class="socket">
          <Occupant content={content} />
        </div>
      ))}
    </div>
  );
}

function LevelList({ levels, chosen }: { levels: LayoutEntry[]; chosen: LayoutEntry }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The list flows anew when a phone is turned, and the chosen level should stay in sight.
    const observer = new ResizeObserver(() => {
      list.current?.querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "center" });
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="level-list" ref={list}>
      <Choices
        legend="Level"
        hideLegend
        look="cards"
        value={chosen.name}
        onChange={(name) => {
          chosenLevel.value = name;
          play(SELECT);
        }}
        options={levels.map(({ name, data, source = "shipped" }) => ({
          value: name,
          label: name,
          content: (
            <>
              <LevelPicture fen={data} />
              <span class="level-name">
                {SOURCES[source] && <Icon name={SOURCES[source].icon} />}
                {name}
              </span>
            </>
          ),
        }))}
      />
    </div>
  );
}

export function StartScreen({ game }: { game: GameModule<Board> }): JSX.Element {
  const shelf = useLoaded(() => listLayouts("ataxx"), []);
  const shipped = (shelf.value ?? []).filter(({ source }) => source === "shipped");
  const levels = [...(shelf.value ?? []).filter(({ source }) => source !== "shipped"), ...shipped];
  const chosen = levels.find(({ name }) => name === chosenLevel.value) ?? shelf.value?.[0];
  const source = chosen && SOURCES[chosen.source ?? "shipped"];
  useEffect(() => playMusic(attractBar), []);
  return (
    <DuelSetup
      game={game}
      title={<img class="ataxx-title" src={logo} alt="Ataxx" />}
      choice={chosenTable}
      start={{ level: chosen?.name ?? (chosenLevel.value || undefined) }}
    >
      <div class="ataxx-start">
        <div class="marquee">
          <div>
            <img src={logo} alt="" />
            <p class="slogan">Clone · Jump · Convert</p>
            <p>Land beside your rival’s blobs and they are yours. Most blobs at the end wins.</p>
          </div>
          {chosen && <Preview level={chosen} />}
        </div>
        <section class="levels panel" aria-label="Levels">
          <header>
            <div>
              <h2>{chosen?.name ?? "Levels"}</h2>
              {source && !chosen?.warnings && <p class="aside">{source.words}</p>}
              {chosen?.warnings?.map((warning) => (
                <p key={warning} class="aside">
                  {explain(warning)}
                </p>
              ))}
            </div>
            <Button icon="edit" label="Level editor" href="/ataxx/editor">
              Level editor
            </Button>
          </header>
          {chosen ? <LevelList levels={levels} chosen={chosen} /> : <Pending of={shelf} />}
        </section>
      </div>
    </DuelSetup>
  );
}
