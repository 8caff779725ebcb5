import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { show } from "../../../api/games";
import { listLayouts } from "../../../api/layouts";
import type { Shelved } from "../../../api/types";
import type { GameModule } from "../../../contract/game-module";
import { Avatar } from "../../../kit/avatar";
import { Button } from "../../../kit/button";
import { Dialog } from "../../../kit/dialog";
import { Pending, useLoaded } from "../../../kit/loading";
import { AgainstPicker, ClockPicker, SidePicker } from "../../../shell/setup/pickers";
import { PlayForm } from "../../../shell/setup/play-form";
import { SetupFrame } from "../../../shell/setup/setup-page";
import { Sprite } from "../art/sprite";
import { TITLE } from "../art/title";
import { CREW_SEAT, PLAIN_SHARK, rivalFor, SHARK_SEAT } from "../cast";
import { crewsOf, readDraft } from "../editor/draft";
import { HuntMap } from "../map/hunt-map";
import { HuntLayout } from "../panels/layout";
import { Instructions, Masthead, Sheet } from "../panels/paper";
import { SharkPanel } from "../panels/shark-panel";
import { SwimmerPanel } from "../panels/swimmer-panel";
import type { Board } from "../types.gen";
import { CrewPicker, MapPicker, RivalPicker } from "./choices";
import { hunt, rivalAt, rivalSeats, seats, startHunt } from "./hunt";
import "./setup-page.css";

interface Props {
  game: GameModule<Board>;
}

function TableChoices({ game }: Props): JSX.Element {
  return (
    <div class="table-choices">
      <AgainstPicker choice={seats} />
      <SidePicker game={game} choice={seats} />
      <ClockPicker choice={seats} />
    </div>
  );
}

function Harbour({ game, maps }: Props & { maps: readonly Shelved[] }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const map = maps.find(({ name }) => name === hunt.value.map) ?? (maps[0] as Shelved);
  const offered = crewsOf(readDraft(map));
  const crew = offered.find((name) => name === hunt.value.crew) ?? offered[0] ?? "solo";
  const preview = useLoaded(
    (signal) => show<Board>({ game: game.name, map: map.name, crew, seat: CREW_SEAT }, signal),
    [map.name, crew],
  );
  if (!preview.value) return <Pending of={preview} />;

  const view = preview.value.start;
  const { board } = view;
  const asShark = seats.value.side === "second" && seats.value.against !== "screen";
  const shark = rivalSeats().includes(SHARK_SEAT) ? rivalFor(rivalAt(SHARK_SEAT), SHARK_SEAT) : PLAIN_SHARK;
  const rivals = rivalSeats().map((seat) => <RivalPicker key={seat} seat={seat} />);
  const crewPicker = <CrewPicker offered={offered} value={crew} />;
  const mapPicker = <MapPicker maps={maps} value={map.name} />;
  return (
    <div class="harbour">
      <HuntLayout
        board={board}
        class="setting-out"
        map={<HuntMap scene={{ view }} />}
        news={
          <PlayForm onPlay={() => startHunt(map.name, crew)}>
            <div class="paper">
              <Masthead board={board}>How to hunt</Masthead>
              <Sheet label="Instructions">
                <Instructions board={board} asShark={asShark} />
              </Sheet>
            </div>
          </PlayForm>
        }
        shark={
          <>
            <div class={rivals.length > 0 ? "when-tight" : undefined}>
              <SharkPanel board={board} name={shark.name} face={<Avatar character={shark} mood="calm" />} />
            </div>
            <div class="when-roomy">{rivals}</div>
          </>
        }
        swimmers={
          <>
            <div class="when-roomy">{mapPicker}</div>
            <SwimmerPanel board={board} />
          </>
        }
        crew={
          <div class="crew-choices">
            {crewPicker}
            <div class="when-roomy">
              <TableChoices game={game} />
            </div>
            <Button
              class="when-tight"
              icon="settings"
              caption="Options"
              label="Options: map, difficulty, side and clock"
              onClick={() => setChoosing(true)}
            />
          </div>
        }
      />
      {choosing && (
        <Dialog title="Options" class="hunt-options" onClose={() => setChoosing(false)}>
          {mapPicker}
          {rivals}
          <TableChoices game={game} />
          <Button look="primary" icon="check" onClick={() => setChoosing(false)}>
            Done
          </Button>
        </Dialog>
      )}
    </div>
  );
}

/** The game's own layout before it begins, with each choice in the panel that it is about. */
export function SetupPage({ game }: Props): JSX.Element {
  const maps = useLoaded(() => listLayouts(game.name), []);
  const title = (
    <span role="img" aria-label="Jaws">
      <Sprite art={TITLE} />
    </span>
  );
  return (
    <SetupFrame game={game} title={title}>
      {maps.value ? <Harbour game={game} maps={maps.value} /> : <Pending of={maps} />}
    </SetupFrame>
  );
}
