import type { GameModule } from "../shell/game-module";
import { tableChoice } from "../shell/setup/choice";
import { DuelSetup } from "../shell/setup/setup-page";
import { Blob } from "./board/blob";
import { Board } from "./board/board";
import { gain } from "./cells";
import { CUES } from "./sounds";
import { AtaxxTable } from "./table";
import type { Board as Picture } from "./types.gen";
import "./theme.css";

const character = {
  name: "Computer",
  blurb: "",
  Face: () => <circle cx="50" cy="50" r="45" fill="#8c6" />,
  say: () => [],
};

const game: GameModule<Picture> = {
  name: "ataxx",
  Board,
  SetupPage: () => (
    <DuelSetup game={game} choice={tableChoice("ataxx", "level:2")}>
      {null}
    </DuelSetup>
  ),
  TableLayout: AtaxxTable,
  Emblem: Blob,
  characterFor: () => character,
  gain,
  score: { noun: "pieces", of: (view) => view.board.counts },
  cues: CUES,
};

export default game;
