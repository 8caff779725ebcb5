import "@fontsource/pixelify-sans/latin-500.css";
import "@fontsource/pixelify-sans/latin-700.css";
import "@fontsource/silkscreen/latin-400.css";
import type { GameModule } from "../../contract/game-module";
import { ANSWERS } from "./answers";
import { followDevicePixel } from "./art/sprite";
import { Emblem, FACES, gain, PLAIN_SHARK } from "./cast";
import { MapEditor } from "./editor/editor";
import { HuntMap } from "./map/hunt-map";
import { Ending } from "./scenes/ending";
import { Lull } from "./scenes/lull";
import { SetupPage } from "./setup/setup-page";
import { ENDINGS } from "./sound/effects";
import { TableLayout } from "./table-layout";
import type { Board } from "./types.gen";
import "./theme.css";

// With no table, a map and its controls work from a scene and an input, under one SharedPlanner.
export { CrewControls } from "./controls/crew-controls";
export { Planner, SharedPlanner } from "./controls/planner";
export { SharkControls } from "./controls/shark-controls";
export { MapViewing } from "./map/hunt-map";

followDevicePixel();

const jaws: GameModule<Board> = {
  name: "jaws",
  Board: HuntMap,
  SetupPage: () => <SetupPage game={jaws} />,
  TableLayout,
  pages: { editor: MapEditor },
  Emblem,
  faces: FACES,
  stranger: PLAIN_SHARK,
  answers: ANSWERS,
  gain,
  Ending,
  Resting: Lull,
  replayLabel: "Replay the shark’s path",
  movesInWords: true,
  cues: ENDINGS,
};

export default jaws;
