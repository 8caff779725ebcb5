import type { JSX } from "preact";
import type { Place } from "../../../kit/cells";
import { placesOf, type Terrain } from "../art/coast";
import { cycled, speckle } from "../art/picture";
import {
  BALLOONS,
  BUNTING,
  CAMERA,
  DINGHIES,
  type EMBLEMS,
  FOG_BANKS,
  GLINT,
  ICE,
  MAYOR,
  PLANE,
  RESTING_GULL,
  REWARD,
} from "../art/season";
import { type Art, Sprite } from "../art/sprite";
import { DIRECTIONS, locate, neighbour } from "../compass";
import { Spot } from "./pieces";
import { onTheSand } from "./places";
import { shifted } from "./terrain-map";
import "./happenings.css";

export type EventKind = keyof typeof EMBLEMS;

/** The events that are drawn on cells of their own, and not over the whole map. */
export const LOCAL_EVENTS: readonly EventKind[] = ["regatta", "bounty", "plane", "cameras", "gala"];

/** Something that an event puts on the map, and how it moves. */
interface Ornament {
  art: Art;
  at: Place;
  motion?: "drifting" | "circling";
}

/** Places on the open water, the same each time. They lie between cells, so as to hide nothing that counts. */
function scattered(terrain: Terrain, share: number): Place[] {
  const open = ({ column, row }: Place): boolean =>
    [row, row + 1].every((each) => terrain[each]?.slice(column, column + 2) === "~~");
  const places = placesOf(terrain, "~").filter(open);
  const fallback = places.length > 0 ? places : placesOf(terrain, "~");
  return fallback
    .toSorted((a, b) => speckle(a.column, a.row) - speckle(b.column, b.row))
    .slice(0, Math.min(Math.ceil(fallback.length * share), 40))
    .map((place) => (open(place) ? shifted(place, 0.5, 0.5) : place));
}

function bunting(beach: Place): Ornament {
  return { art: BUNTING, at: shifted(beach, 0, -0.34) };
}

function middleOf(places: readonly Place[]): Place {
  const mean = (part: keyof Place): number =>
    places.reduce((sum, place) => sum + place[part], 0) / places.length;
  return { column: mean("column"), row: mean("row") };
}

const ORNAMENTS: Record<EventKind, (terrain: Terrain, cells: Place[]) => Ornament[]> = {
  fog: (terrain) =>
    scattered(terrain, 0.7).map((at, i) => ({ art: cycled(FOG_BANKS, i), at, motion: "drifting" })),
  cold: (terrain) => scattered(terrain, 0.55).map((at, i) => ({ art: cycled(ICE, i), at })),
  calm: (terrain) => scattered(terrain, 0.8).map((at, i) => ({ art: i % 3 ? GLINT : RESTING_GULL, at })),
  mayor: (terrain) => {
    const beaches = placesOf(terrain, "B");
    const speech = beaches.slice(0, 1).map((beach) => ({ art: MAYOR, at: onTheSand(terrain, beach, -0.3) }));
    return [...beaches.map(bunting), ...speech];
  },
  regatta: (_, cells) => cells.map((at, i) => ({ art: cycled(DINGHIES, i), at })),
  bounty: (_, cells) => cells.map((cell) => ({ art: REWARD, at: shifted(cell, 0.32, 0.26) })),
  plane: (_, cells) => (cells.length > 0 ? [{ art: PLANE, at: middleOf(cells), motion: "circling" }] : []),
  cameras: (terrain, cells) => cells.map((beach) => ({ art: CAMERA, at: onTheSand(terrain, beach, -0.3) })),
  gala: (terrain, cells) =>
    cells.flatMap((beach) => [bunting(beach), { art: BALLOONS, at: onTheSand(terrain, beach, -0.35) }]),
};

/** The widths of a cell's rope, which runs only round the outside of the cells. */
function edgesOf(cell: string, cells: readonly string[]): string {
  return DIRECTIONS.map((way) => (cells.includes(neighbour(cell, way)) ? "0" : "var(--px)")).join(" ");
}

interface Props {
  terrain: Terrain;
  kind: EventKind;
  cells: readonly string[];
}

/** A news card's event on the map: its weather, a rope round its cells, and whatever it brings. */
export function Happening({ terrain, kind, cells }: Props): JSX.Element {
  return (
    <div class="happening" data-part="happening" data-kind={kind}>
      {cells.map((cell) => (
        <Spot key={cell} at={locate(cell)} class="zone">
          <i style={{ borderWidth: edgesOf(cell, cells) }} />
        </Spot>
      ))}
      {ORNAMENTS[kind](terrain, cells.map(locate)).map(({ art, at, motion }, i) => (
        <Spot key={i} at={at} class={motion}>
          <Sprite art={art} />
        </Spot>
      ))}
    </div>
  );
}
