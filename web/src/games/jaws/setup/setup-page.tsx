import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { show } from "../../../api/games";
import { listLayouts } from "../../../api/layouts";
import type { Layout, LayoutEntry } from "../../../api/types";
import type { GameModule } from "../../../contract/game-module";
import { Avatar } from "../../../kit/avatar";
import { Button } from "../../../kit/button";
import { Dialog } from "../../../kit/dialog";
import { Pending, useLoaded } from "../../../kit/loading";
import { gameInfo } from "../../../shell/catalog";
import { startTable } from "../../../shell/setup/choice";
import { AgainstPicker, ClockPicker, SidePicker } from "../../../shell/setup/pickers";
import { PlayForm } from "../../../shell/setup/play-form";
import { SetupFrame } from "../../../shell/setup/setup-page";
import { WaysIn } from "../../../shell/setup/ways-in";
import { Sprite } from "../art/sprite";
import { TITLE } from "../art/title";
import { CREW_SEAT, PLAIN_SHARK, rivalFor, SHARK_SEAT } from "../cast";
import { crewFor, crewsOf, layoutOf, readDraft } from "../editor/draft";
import { generate } from "../editor/requests";
import { HuntMap } from "../map/hunt-map";
import { HuntLayout } from "../panels/layout";
import { Instructions, Masthead, Sheet } from "../panels/paper";
import { SharkPanel } from "../panels/shark-panel";
import { SwimmerPanel } from "../panels/swimmer-panel";
import type { Board } from "../types.gen";
import { CrewPicker, RivalPicker } from "./choices";
import { chosenTable, hunt, rivalAt, rivalSeats, seats } from "./hunt";
import { MapPicker } from "./map-picker";
import { PartyDialog } from "./party-dialog";
import "./setup-page.css";

const ISLAND = { width: 9, height: 7 };

interface Props {
  game: GameModule<Board>;
}

function TableChoices({ game, onParty }: Props & { onParty(): void }): JSX.Element {
  return (
    <div class="table-choices">
      <AgainstPicker choice={seats} />
      <SidePicker game={game} choice={seats} />
      <ClockPicker choice={seats} />
      <Button class="to-party" icon="person" label="Up to four: choose who plays whom" onClick={onParty}>
        Up to four
      </Button>
    </div>
  );
}

function StartScreen({ game, maps }: Props & { maps: readonly LayoutEntry[] }): JSX.Element {
  const [open, setOpen] = useState<"options" | "party">();
  const close = (): void => setOpen(undefined);
  const { map: name, island: seed } = hunt.value;
  const generated = useLoaded(
    async () => (seed > 0 ? layoutOf(await generate(seed, ISLAND.width, ISLAND.height)) : undefined),
    [seed],
  );
  const island = seed > 0 ? generated.value : undefined;
  const named = (wanted?: string): Layout | undefined => maps.find((each) => each.name === wanted);
  const map = island ?? named(name) ?? named(gameInfo(game.name).featured) ?? (maps[0] as Layout);
  const draft = readDraft(map);
  const crew = crewFor(draft, hunt.value.crew);
  const where = island ? { layout: island } : { map: map.name };
  const preview = useLoaded(
    (signal) => show<Board>({ game: game.name, ...where, crew, seat: CREW_SEAT }, signal),
    [map.data, crew],
  );
  if (generated.error) return <Pending of={generated} />;
  if (!preview.value) return <Pending of={preview} />;

  const view = preview.value.start;
  const { board } = view;
  const asShark = seats.value.side === "second" && seats.value.against !== "screen";
  const shark = rivalSeats().includes(SHARK_SEAT) ? rivalFor(rivalAt(SHARK_SEAT), SHARK_SEAT) : PLAIN_SHARK;
  const rivals = rivalSeats().map((seat) => <RivalPicker key={seat} seat={seat} />);
  const crewPicker = <CrewPicker offered={crewsOf(draft)} value={crew} />;
  const tableChoices = <TableChoices game={game} onParty={() => setOpen("party")} />;
  const mapPicker = <MapPicker maps={maps} name={map.name} island={island} />;
  return (
    <div class="hunt-start">
      <HuntLayout
        board={board}
        class="setting-out"
        map={<HuntMap scene={{ view }} />}
        news={
          <PlayForm
            ways={<WaysIn game={game.name} side={seats.value.side} />}
            onPlay={() => startTable(chosenTable(), { game: game.name, ...where, crew })}
          >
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
            <div class="when-tall">{mapPicker}</div>
            {crewPicker}
            <div class="when-roomy">{tableChoices}</div>
            <Button
              class="when-tight"
              icon="settings"
              caption="Options"
              label="Options: map, difficulty, side and clock"
              onClick={() => setOpen("options")}
            />
          </div>
        }
      />
      {open === "party" && (
        <PartyDialog offered={crewsOf(draft)} where={{ game: game.name, ...where }} onClose={close} />
      )}
      {open === "options" && (
        <Dialog title="Options" class="hunt-options" onClose={close}>
          {mapPicker}
          {rivals}
          {tableChoices}
          <Button look="primary" icon="check" onClick={close}>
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
      {maps.value ? <StartScreen game={game} maps={maps.value} /> : <Pending of={maps} />}
    </SetupFrame>
  );
}
