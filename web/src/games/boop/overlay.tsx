import type { ComponentChildren, JSX } from "preact";
import type { GameEvent } from "../../api/types";
import { placeOf } from "../../kit/cells";
import { PawPrint } from "./art/trinkets";
import { between, ofKind, pushOf, SIZE, SQUARES } from "./squares";

/** A square is this wide in an overlay's drawing. */
const UNIT = 100;

/** Puts the origin in the middle of a square, with x pointing the given way. */
function facing(square: string, way: { column: number; row: number }): string {
  const { column, row } = placeOf(SQUARES, square);
  const degrees = (Math.atan2(way.row, way.column) * 180) / Math.PI;
  return `translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT}) rotate(${degrees})`;
}

/** A drawing as large as the quilt, over the pieces or under them. */
export function Overlay({
  layer,
  children,
}: {
  layer: "over" | "under";
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg class={`quilt-overlay ${layer}`} viewBox={`0 0 ${SIZE * UNIT} ${SIZE * UNIT}`} aria-hidden="true">
      {children}
    </svg>
  );
}

type Look = "waiting" | "grave" | "possible" | "chosen";

function Loop({ from, to, look }: { from: string; to: string; look: Look }): JSX.Element {
  const way = between(from, to);
  const radius = look === "possible" ? 41 : 46;
  const length = UNIT * Math.hypot(way.column, way.row);
  const shape = { x: -radius, y: -radius, width: length + 2 * radius, height: 2 * radius, rx: radius };
  return (
    <g class="loop" data-look={look} transform={facing(from, way)}>
      <rect {...shape} />
      <rect {...shape} />
    </g>
  );
}

/** One loop of wool round a row, or else one round each square. */
export function Lasso({ squares, look }: { squares: readonly string[]; look: Look }): JSX.Element {
  const [first, , last, more] = squares;
  if (first && last && !more) return <Loop from={first} to={last} look={look} />;
  return (
    <>
      {squares.map((square) => (
        <Loop key={square} from={square} to={square} look={look} />
      ))}
    </>
  );
}

function pushPath(kind: string, reach: number): string {
  if (kind === "booped") return `M36 0H${reach - 8}m-17-15 17 15-17 15`;
  if (kind === "fell") return "M32 0H56m-13-14 15 14-15 14m16-28 15 14-15 14";
  // A ring with a bar across it, between the two pieces.
  return `M${-reach / 2} -14a14 14 0 0 0 0 28 14 14 0 0 0 0-28m-10 4 20 20`;
}

/** An arrow for each piece that would move, a double one for a fall, and a barred ring for each that stays put. */
export function Pushes({ events }: { events: readonly GameEvent[] }): JSX.Element {
  return (
    <>
      {ofKind(events, "booped", "fell", "stood", "blocked").map((event) => {
        const way = pushOf(event);
        const d = pushPath(event.kind, UNIT * Math.hypot(way.column, way.row));
        return (
          <g key={event.from} class="push" data-push={event.kind} transform={facing(event.from, way)}>
            <path d={d} />
            <path d={d} />
          </g>
        );
      })}
    </>
  );
}

/** Paw prints where the last move's pieces were pushed from. */
export function Tracks({ events }: { events: readonly GameEvent[] }): JSX.Element {
  return (
    <>
      {ofKind(events, "booped", "fell").map((event) => (
        <g key={event.from} class="tracks" transform={facing(event.from, pushOf(event))}>
          <PawPrint transform="translate(-8 -10) rotate(90)" fill="currentColor" />
          <PawPrint transform="translate(20 10) rotate(90)" fill="currentColor" />
        </g>
      ))}
    </>
  );
}
