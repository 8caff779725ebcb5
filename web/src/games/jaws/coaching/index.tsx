import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Coaching, StudyBoardProps } from "../../../contract/coaching";
import { CREW_SEAT, OLD_GUARD } from "../cast";
import { CrewControls } from "../controls/crew-controls";
import { Planner, SharedPlanner } from "../controls/planner";
import { SharkControls } from "../controls/shark-controls";
import { HuntMap, MapViewing } from "../map/hunt-map";
import type { Board } from "../types.gen";
import { LESSONS } from "./lessons";
import { PuzzleBoard } from "./puzzle-board";
import { RULEBOOK } from "./rulebook";
import "./coaching.css";

/** The map with the detective's aid on, over the viewer's keypad if they are to play. */
function StudyBoard({ playable, ...props }: StudyBoardProps<Board>): JSX.Element {
  const planner = useMemo(() => new Planner(), []);
  const { board, outcome } = props.scene.view;
  const asShark = board.shark !== null;
  // The winning shot is shown against the odds that it was fired on.
  const chances = outcome && !playable ? board.shark?.trail.at(-1)?.believed : undefined;
  const Controls = asShark ? SharkControls : CrewControls;
  return (
    <SharedPlanner.Provider value={planner}>
      <div class="hunt-study">
        <div class="hunt-study-map">
          <MapViewing.Provider value={{ aid: !(playable && asShark), replay: !playable, chances }}>
            <HuntMap {...props} />
          </MapViewing.Provider>
        </div>
        {playable && (
          <div class="hunt-panel">
            <Controls {...props} />
          </div>
        )}
      </div>
    </SharedPlanner.Provider>
  );
}

const coaching: Coaching<Board> = {
  teacher: OLD_GUARD,
  lessons: LESSONS,
  rulebook: RULEBOOK,
  Board: ({ puzzle, ...props }) =>
    puzzle ? <PuzzleBoard puzzle={puzzle} {...props} /> : <StudyBoard {...props} />,
  tally: ({ board }, seat) =>
    seat === CREW_SEAT
      ? `${board.tags} of ${board.tags_to_win} tags`
      : `${board.toll} of ${board.numbers.kills} eaten`,
};

export default coaching;
