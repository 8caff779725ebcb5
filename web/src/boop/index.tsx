import type { JSX } from "preact";
import { nameCells } from "../kit/cells";
import { Fit } from "../kit/fit";
import { Coordinates, Grid } from "../kit/grid";
import type { BoardProps } from "../kit/scene";
import type { GameModule } from "../shell/game-module";
import { tableChoice } from "../shell/setup/choice";
import { DuelSetup } from "../shell/setup/setup-page";
import { DuelTable } from "../shell/table/frame";

const ROWS = nameCells(7, 7, "from bottom");
const character = {
  name: "Computer",
  blurb: "",
  Face: () => <circle cx="50" cy="50" r="45" fill="#8c6" />,
  say: () => [],
};

function Board({ input }: BoardProps<unknown>): JSX.Element {
  return (
    <Fit columns={7} rows={7} frame={0.3} class="panel">
      <Grid
        label="Board"
        rows={ROWS}
        cell={(name) => ({ label: "cell", content: name })}
        onPick={(cell) => void input?.play(cell)}
      >
        <Coordinates rows={ROWS} />
      </Grid>
    </Fit>
  );
}

const game: GameModule = {
  name: "boop",
  Board,
  SetupPage: () => (
    <DuelSetup game={game} choice={tableChoice("boop", "level:2")}>
      {null}
    </DuelSetup>
  ),
  TableLayout: DuelTable,
  Emblem: () => null,
  characterFor: () => character,
  gain: () => 0,
};

export default game;
