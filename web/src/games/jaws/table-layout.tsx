import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SEATS } from "../../api/types";
import type { Table } from "../../contract/table";
import { Avatar } from "../../kit/avatar";
import { useKeys } from "../../kit/keys";
import { preference } from "../../kit/preferences";
import { playMusic } from "../../kit/sound/mixer";
import { BoardSlot } from "../../shell/table/board-slot";
import { Clock } from "../../shell/table/clock";
import { Face, finalMood } from "../../shell/table/face";
import { TableFrame } from "../../shell/table/frame";
import { ICONS } from "./art/icons";
import { Sprite } from "./art/sprite";
import { CREW_SEAT, EASIEST_SHARK, PLAIN_SHARK, SHARK_SEAT } from "./cast";
import { CrewControls } from "./controls/crew-controls";
import { Planner, SharedPlanner } from "./controls/planner";
import { SharkControls } from "./controls/shark-controls";
import { SharedCrew, useCrewmates } from "./crewmates";
import { MapViewing } from "./map/hunt-map";
import { HuntLayout } from "./panels/layout";
import { Paper } from "./panels/paper";
import { Rounds } from "./panels/rounds";
import { SharkPanel } from "./panels/shark-panel";
import { SwimmerPanel } from "./panels/swimmer-panel";
import { barOf } from "./sound/music";
import type { Board } from "./types.gen";

interface Props {
  table: Table<Board>;
}

/** Whether the aid is on, by the shark that is being hunted, or "myself". */
const aidChoices = preference<Record<string, boolean>>("jaws.aid", { [EASIEST_SHARK]: true, myself: true });

function useMusic(table: Table<Board>): void {
  const { outcome, paused, waiting } = table.snapshot.value;
  const silent = outcome !== null || paused || waiting;
  useEffect(() => {
    if (silent) return;
    return playMusic((number) => {
      const { toll, numbers, phase, shark } = table.scene.peek().view.board;
      return barOf(number, Math.min(toll / numbers.kills, 1), phase === "shark" && !shark);
    });
  }, [table, silent]);
}

function SharkFace({ table }: Props): JSX.Element {
  if (table.isComputer(SHARK_SEAT)) return <Face table={table} seat={SHARK_SEAT} />;
  const { outcome, board } = table.scene.value.view;
  return (
    <Avatar
      character={PLAIN_SHARK}
      mood={outcome ? finalMood(outcome, SHARK_SEAT) : board.tags > 0 ? "worried" : "calm"}
    />
  );
}

function Clocks({ table }: Props): JSX.Element | null {
  if (!table.snapshot.value.clocks_ms) return null;
  return (
    <div class="hunt-clocks">
      {SEATS.map((seat) => (
        <div key={seat}>
          {table.info.seats[seat]} <Clock table={table} seat={seat} />
        </div>
      ))}
    </div>
  );
}

export function TableLayout({ table }: Props): JSX.Element {
  const crew = useCrewmates(table);
  const planner = useMemo(() => new Planner(crew?.mine), []);
  const scene = table.scene.value;
  const { board } = scene.view;
  const { seat, seats, outcome } = table.snapshot.value;
  const asShark = seat === SHARK_SEAT;
  const quarry = asShark ? "myself" : seats[SHARK_SEAT].player;
  const aid = aidChoices.value[quarry] ?? false;
  const toggleAid = (): void => {
    aidChoices.value = { ...aidChoices.value, [quarry]: !aid };
  };
  useKeys({ a: toggleAid });
  useMusic(table);

  const means = table.input.value;
  // A button acts on the newest position, so the map first jumps to it.
  const input = means && {
    ...means,
    play: (move: string): void => {
      table.catchUp();
      means.play(move);
    },
  };
  // The last move is acted out as any other, and only then does the table turn to going over the hunt.
  const over = outcome !== null && (table.history.at.value !== undefined || !table.playback.busy.value);
  const believed = table.snapshot.value.board.shark?.trail[(board.shark?.trail.length ?? 0) - 1]?.believed;
  const Controls = asShark ? SharkControls : CrewControls;
  const sharkName =
    table.isComputer(SHARK_SEAT) || seats[SHARK_SEAT].name ? table.nameOf(SHARK_SEAT) : PLAIN_SHARK.name;
  return (
    <TableFrame table={table}>
      <SharedPlanner.Provider value={planner}>
        <SharedCrew.Provider value={crew}>
          <HuntLayout
            board={board}
            map={
              <MapViewing.Provider
                value={over ? { aid: true, replay: true, chances: believed } : { aid, replay: false }}
              >
                <BoardSlot table={table} />
              </MapViewing.Provider>
            }
            news={<Paper scene={scene} asShark={asShark} aid={aid} />}
            shark={
              <>
                <SharkPanel
                  board={board}
                  name={asShark ? "You" : sharkName}
                  face={<SharkFace table={table} />}
                >
                  {!over && (
                    <button
                      type="button"
                      class="hunt-key aid-switch"
                      aria-label="Detective’s aid"
                      aria-pressed={aid}
                      aria-keyshortcuts="A"
                      title="Shade the cells where the crew know the shark can be (A)"
                      onClick={toggleAid}
                    >
                      <Sprite art={ICONS.aid} />
                      Aid
                    </button>
                  )}
                </SharkPanel>
                <Clocks table={table} />
              </>
            }
            swimmers={<SwimmerPanel board={board} />}
            crew={
              over ? (
                <Rounds table={table} />
              ) : (
                <div class="crew-panel">
                  {table.isComputer(CREW_SEAT) && (
                    <div class="crew-rival when-roomy">
                      <Face table={table} seat={CREW_SEAT} />
                      <h2>{table.nameOf(CREW_SEAT)}</h2>
                    </div>
                  )}
                  <Controls scene={scene} input={input} />
                </div>
              )
            }
          />
        </SharedCrew.Provider>
      </SharedPlanner.Provider>
    </TableFrame>
  );
}
