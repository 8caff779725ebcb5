import type { JSX } from "preact";
import { locate } from "../compass";
import type { Board } from "../types.gen";
import { Spot } from "./pieces";
import { shifted } from "./sea-chart";

/** Rounds take turns at these offsets, so that tracks along the same cells can be told apart. */
const LANES = [0, 0.14, -0.14, 0.07, -0.07];

function laneOf(round: number): number {
  return LANES[round % LANES.length] ?? 0;
}

function points(cells: readonly string[], lane: (step: number) => number = () => 0): string {
  return cells
    .map((cell, i) => `${locate(cell).column + 0.5 + lane(i)},${locate(cell).row + 0.5 + lane(i)}`)
    .join(" ");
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
        {legs.map(({ round, from, path }) => {
          const line = points([from, ...path], (step) =>
            whole ? laneOf(step === 0 ? round - 1 : round) : 0,
          );
          return (
            <g
              key={round}
              class={round === trail.length && whole ? "leg latest" : "leg"}
              data-part={`leg ${round}`}
            >
              <polyline points={line} />
              <polyline points={line} />
            </g>
          );
        })}
        <g class="plotted">
          <polyline points={points(plotted)} />
          <polyline points={points(plotted)} />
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
