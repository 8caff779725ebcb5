import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { NewGame } from "../../api/types";
import type { GameModule } from "../../contract/game-module";
import { gameInfo } from "../catalog";
import { CoachLinks, Welcome } from "../coach-links";
import { Page, PageBar } from "../page";
import { startTable, type TableChoice } from "./choice";
import { OpponentPicker } from "./opponent-picker";
import { AgainstPicker, ClockPicker, SidePicker } from "./pickers";
import { PlayForm } from "./play-form";
import { WaysIn } from "./ways-in";
import "./setup-page.css";

interface FrameProps<Board> {
  game: GameModule<Board>;
  /** The game's own lettering, in place of its plain title. */
  title?: ComponentChildren;
  /** Fills the page below the bar. */
  children: ComponentChildren;
}

/** What surrounds every game's set-up screen. */
export function SetupFrame<Board>({ game, title, children }: FrameProps<Board>): JSX.Element {
  const info = gameInfo(game.name);
  return (
    <Page title={info.title} theme={game.name}>
      <PageBar title={title ?? info.title}>
        <Welcome info={info} />
        <CoachLinks info={info} />
      </PageBar>
      {children}
    </Page>
  );
}

interface DuelProps<Board> extends FrameProps<Board> {
  choice: Signal<TableChoice>;
  /** The level or position to start from. */
  start?: Omit<NewGame, "game" | "seats" | "clock">;
}

/** The set-up screen of a game with levels of strength. Its children go beside the choices. */
export function DuelSetup<Board>({ game, title, choice, start, children }: DuelProps<Board>): JSX.Element {
  const play = (changes?: Partial<TableChoice>): Promise<void> =>
    startTable({ ...choice.value, ...changes }, { game: game.name, ...start });
  const ways = (
    <WaysIn
      game={game.name}
      side={choice.value.side}
      against={(player) => play({ against: "computer", player })}
    />
  );
  return (
    <SetupFrame game={game} title={title}>
      <div class="duel-setup">
        <div class="duel-showcase">{children}</div>
        <PlayForm class="panel" ways={ways} onPlay={() => play()}>
          <AgainstPicker choice={choice} />
          <OpponentPicker game={game} choice={choice} />
          <SidePicker game={game} choice={choice} />
          <ClockPicker choice={choice} />
        </PlayForm>
      </div>
    </SetupFrame>
  );
}
