import "@fontsource/orbitron/latin-800.css";
import type { GameModule } from "../../contract/game-module";
import { ANSWERS } from "./answers";
import { Blob } from "./board/blob";
import { Board } from "./board/board";
import { gain } from "./cells";
import { FACES } from "./characters/cast";
import { LevelEditor } from "./editor/editor";
import { StartScreen } from "./setup/start-screen";
import { CUES } from "./sounds";
import { AtaxxTable } from "./table";
import type { Board as Picture } from "./types.gen";
import "./theme.css";

const game: GameModule<Picture> = {
  name: "ataxx",
  Board,
  SetupPage: () => <StartScreen game={game} />,
  TableLayout: AtaxxTable,
  pages: { editor: LevelEditor },
  Emblem: Blob,
  faces: FACES,
  stranger: FACES.zenk,
  answers: ANSWERS,
  movesMeant: (intent, { options }) =>
    options.filter(({ from, to }) => from === intent.from && to === intent.to).map(({ move }) => move),
  gain,
  score: { noun: "pieces", of: (view) => view.board.counts },
  cues: CUES,
};

export default game;
