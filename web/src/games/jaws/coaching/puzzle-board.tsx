import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Puzzle } from "../../../api/coach";
import { Button } from "../../../kit/button";
import type { BoardProps } from "../../../kit/scene";
import { count } from "../../../kit/words";
import { EMBLEMS, POWER_ICONS } from "../art/season";
import { Sprite } from "../art/sprite";
import { CrewControls } from "../controls/crew-controls";
import { Planner, SharedPlanner } from "../controls/planner";
import { HuntMap, MapViewing } from "../map/hunt-map";
import { Masthead, Sheet } from "../panels/paper";
import type { Board } from "../types.gen";
import "./puzzle-board.css";

/** The round's paper, cut down to the evidence, with the rule of any power that it names. */
function Cutting({ board }: { board: Board }): JSX.Element {
  const { report, event, probes = [] } = board.issues.at(-1) ?? {};
  const powers = board.powers.filter(({ id }) => report?.powers.includes(id));
  return (
    <div class="paper cutting">
      <Masthead board={board}>Round {board.round}</Masthead>
      <Sheet label="The evidence">
        {probes.toReversed().map(({ text }, i) => (
          <p key={probes.length - i} class="paper-latest">
            <b>Latest</b> {text}
          </p>
        ))}
        <p class="paper-report">{report?.text}</p>
        {event && (
          <p class="paper-event">
            <Sprite art={EMBLEMS[event.kind]} />
            {event.text}
          </p>
        )}
        {powers.map(({ id, name, text }) => (
          <p key={id} class="cutting-power">
            <Sprite art={POWER_ICONS[id]} />
            <span>
              <b>{name}.</b> {text}
            </span>
          </p>
        ))}
        {powers.length === 0 && event?.kind !== "cold" && (
          <p class="paper-small">It swims exactly three steps, and may double back.</p>
        )}
      </Sheet>
    </div>
  );
}

/** A hunt to work out: the map, the evidence, and either the crew's keypad or the means to mark cells. */
export function PuzzleBoard({ puzzle, ...props }: BoardProps<Board> & { puzzle: Puzzle }): JSX.Element {
  const { scene, input, marks } = props;
  const planner = useMemo(() => new Planner(), []);
  const [marked, setMarked] = useState<readonly string[]>([]);
  const sought = puzzle.goal.cells;
  const toggle = (cell: string): void => {
    if (!input || !sought) return;
    // A mark too many takes the place of the oldest.
    setMarked(
      marked.includes(cell) ? marked.filter((each) => each !== cell) : [...marked, cell].slice(-sought),
    );
  };
  const left = (sought ?? 0) - marked.length;
  // The board has chances only once the answer is out.
  const viewing = { aid: true, replay: true, marking: sought ? { marked, toggle } : undefined };
  return (
    <SharedPlanner.Provider value={planner}>
      <div class="hunt-study hunt-puzzle">
        <div class="hunt-study-map">
          <MapViewing.Provider value={viewing}>
            <HuntMap scene={scene} input={input} marks={marks?.rings ? marks : { rings: puzzle.given }} />
          </MapViewing.Provider>
        </div>
        <Cutting board={scene.view.board} />
        {sought ? (
          <Button
            look={input && left === 0 ? "primary" : "plain"}
            disabled={!input || left > 0}
            onClick={() => input?.play(`at ${marked.join(" ")}`)}
          >
            {left > 0 ? `Mark ${count(left, marked.length > 0 ? "more cell" : "cell")}` : "It is there"}
          </Button>
        ) : (
          <div class="hunt-panel">
            <CrewControls {...props} />
          </div>
        )}
      </div>
    </SharedPlanner.Provider>
  );
}
