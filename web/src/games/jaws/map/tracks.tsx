import type { JSX } from "preact";
import { locate } from "../compass";
import type { Board } from "../types.gen";
import { Spot } from "./pieces";
import { shifted } from "./terrain-map";

/** Rounds take turns at these offsets, so that tracks along the same cells can be told apart. */
const LANES = [0, 0.14, -0.14, 0.07, -0.07];

/** It lies past the middle of a step, so that those of a step there and back do not meet. */
const ARROWHEAD = "M0.56 -0.09L0.72 0L0.56 0.09Z";

function laneOf(round: number): number {
  return LANES[round % LANES.length] ?? 0;
}

interface LineProps {
  cells: readonly string[];
  lane?(step: number): number;
}

/** An outlined line through some cells, with an arrowhead on each step. */
function Line({ cells, lane = () => 0 }: LineProps): JSX.Element {
  const stops = cells.map((cell, i) => shifted(locate(cell), 0.5 + lane(i), 0.5 + lane(i)));
  const points = stops.map(({ column, row }) => `${column},${row}`).join(" ");
  return (
    <>
      <polyline points={points} />
      <polyline points={points} />
      {stops.map(({ column, row }, i) => {
        const next = stops[i + 1];
        if (!next) return null;
        const degrees = (Math.atan2(next.row - row, next.column - column) * 180) / Math.PI;
        return <path key={i} d={ARROWHEAD} transform={`translate(${column} ${row}) rotate(${degrees})`} />;
      })}
    </>
  );
}

interface Props {
  board: Board;
  /** The move being plotted, from where it sets out. */
  plotted: readonly string[];
  /** Shows the shark's whole path against the crew's shots, and not just its last swim. */
  whole: boolean;
}

/** The shark's path, for those who may know it, and the move being plotted. */
export function Tracks({ board, plotted, whole }: Props): JSX.Element {
  const trail = board.shark?.trail ?? [];
  const legs = whole ? trail : trail.slice(-1);
  const shots = board.issues.flatMap(({ round, probes }) =>
    probes
      .filter(({ action }) => whole && board.shark && action === "fire")
      .map((probe) => ({ ...probe, round })),
  );
  return (
    <>
      <svg class="tracks" viewBox={`0 0 ${board.map.width} ${board.map.height}`} aria-hidden="true">
        {legs.map(({ round, from, path }) => (
          <g
            key={round}
            class={round === trail.length && whole ? "leg latest" : "leg"}
            data-part={`leg ${round}`}
          >
            <Line
              cells={[from, ...path]}
              lane={(step) => (whole ? laneOf(step === 0 ? round - 1 : round) : 0)}
            />
          </g>
        ))}
        <g class="plotted">
          <Line cells={plotted} />
        </g>
      </svg>
      {whole &&
        legs.slice(0, -1).map(({ round, path }) => (
          <Spot
            key={round}
            at={shifted(locate(path.at(-1) ?? ""), laneOf(round), laneOf(round))}
            class="raised"
          >
            <b class="badge bitten small">{round}</b>
          </Spot>
        ))}
      {shots.map(({ cell, round, answer }) => (
        <Spot key={`shot ${round}`} at={shifted(locate(cell), laneOf(round) * 2.4, -0.34)} class="raised">
          <b class={`badge small shot ${answer}`}>{round}</b>
        </Spot>
      ))}
      {plotted.slice(1).map((cell, i) => (
        <Spot key={`step ${i}`} at={shifted(locate(cell), (i - 1) * 0.28, 0.3)} class="raised">
          <b class="badge step">{i + 1}</b>
        </Spot>
      ))}
    </>
  );
}
