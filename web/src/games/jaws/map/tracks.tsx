import type { JSX } from "preact";
import { ICONS } from "../art/icons";
import { Sprite } from "../art/sprite";
import { locate } from "../compass";
import type { Board } from "../types.gen";
import { Spot } from "./pieces";
import { shifted } from "./terrain-map";

/** It lies past the middle of a step, so that those of a step there and back do not meet. */
const ARROWHEAD = "M0.56 -0.09L0.72 0L0.56 0.09Z";

/** An outlined line from a dot through some cells, with an arrowhead on each step. */
function Line({ cells }: { cells: readonly string[] }): JSX.Element {
  const stops = cells.map((cell) => shifted(locate(cell), 0.5, 0.5));
  const points = stops.map(({ column, row }) => `${column},${row}`).join(" ");
  return (
    <>
      <polyline points={points} />
      <polyline points={points} />
      {stops[0] && <circle cx={stops[0].column} cy={stops[0].row} r={0.08} />}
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
  /** Marks the round's shots, pings and looks with their answers. */
  probed: boolean;
}

/** The shark's latest swim, for those who may know it, and the move being plotted. */
export function Tracks({ board, plotted, probed }: Props): JSX.Element {
  const leg = board.shark?.trail.at(-1);
  const probes = (probed && board.issues.at(-1)?.probes) || [];
  const stacked = (i: number): number =>
    probes.slice(0, i).filter(({ cell }) => cell === probes[i]?.cell).length;
  return (
    <>
      <svg class="tracks" viewBox={`0 0 ${board.map.width} ${board.map.height}`} aria-hidden="true">
        {leg && (
          <g class="leg" data-part="leg" data-power={leg.power}>
            <Line cells={[leg.from, ...leg.path]} />
          </g>
        )}
        <g class="plotted">
          <Line cells={plotted} />
        </g>
      </svg>
      {probes.map(({ cell, action, answer }, i) => (
        <Spot key={`probe ${i}`} at={shifted(locate(cell), 0, 0.36 - 0.3 * stacked(i))} class="raised">
          <b class={`badge probe ${answer}`}>
            <Sprite art={ICONS[action]} />
            {answer}
          </b>
        </Spot>
      ))}
      {plotted.slice(1).map((cell, i) => (
        <Spot key={`step ${i}`} at={shifted(locate(cell), ((i % 3) - 1) * 0.28, 0.3)} class="raised">
          <b class="badge step">{i + 1}</b>
        </Spot>
      ))}
    </>
  );
}
