import "@fontsource-variable/fredoka";
import type { GameModule } from "../../contract/game-module";
import { tableChoice } from "../../shell/setup/choice";
import { DuelSetup } from "../../shell/setup/setup-page";
import { ANSWERS } from "./answers";
import { Nap } from "./art/nap";
import { Emblem } from "./art/pieces";
import { Bed } from "./board";
import { FACES } from "./cast";
import { gain } from "./gain";
import { Showcase } from "./showcase";
import { CUES } from "./sounds";
import { Bedroom } from "./table";
import type { Board } from "./types.gen";
import "./theme.css";

const boop: GameModule<Board> = {
  name: "boop",
  Board: Bed,
  SetupPage: () => (
    <DuelSetup game={boop} choice={tableChoice("boop", "level:2")}>
      <Showcase />
    </DuelSetup>
  ),
  TableLayout: Bedroom,
  Emblem,
  Resting: Nap,
  faces: FACES,
  stranger: FACES.vesper,
  answers: ANSWERS,
  movesMeant: (intent, { options }) =>
    options.filter(({ piece, cell }) => piece === intent.piece && cell === intent.to).map(({ move }) => move),
  gain,
  cues: CUES,
};

export default boop;
