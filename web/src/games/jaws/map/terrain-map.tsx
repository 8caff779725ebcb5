import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "../../../kit/cells";
import { reducedMotion } from "../../../kit/motion";
import type { Terrain } from "../art/coast";
import { putPicture } from "../art/sprite";
import { paintTerrain } from "../art/terrain";
import { cellName, locate } from "../compass";
import "./terrain-map.css";

const TIDE_MS = 420;

interface Props {
  terrain: Terrain;
  shop?: string;
  tile: number;
  /** The grid that lies over it. */
  children: ComponentChildren;
}

/** The island and its moving water, with letters and numbers along two edges. */
export function TerrainMap({ terrain, shop, tile, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const columns = terrain[0]?.length ?? 0;
  const calm = reducedMotion.value;
  useLayoutEffect(() => {
    const tideAt = paintTerrain(terrain, tile, shop ? locate(shop) : undefined);
    let frame = 0;
    const turn = (): void => putPicture(canvas.current, tideAt(frame++));
    turn();
    const timer = calm ? undefined : setInterval(() => document.hidden || turn(), TIDE_MS);
    return () => clearInterval(timer);
  }, [terrain.join(), shop, tile, calm]);
  const names = (length: number, name: (i: number) => string): JSX.Element[] =>
    Array.from({ length }, (_, i) => <span key={i}>{name(i)}</span>);
  return (
    <div class="terrain-map">
      <canvas ref={canvas} width={columns * tile} height={terrain.length * tile} />
      <div class="terrain-map-letters" aria-hidden="true">
        {names(columns, (column) => cellName({ column, row: 0 }).charAt(0))}
      </div>
      <div class="terrain-map-numbers" aria-hidden="true">
        {names(terrain.length, (row) => `${row + 1}`)}
      </div>
      {children}
    </div>
  );
}

/** The style that puts a cell-sized box at a place, which may lie between cells. */
export function placed({ column, row }: Place): Record<string, string> {
  return { "--column": `${column}`, "--row": `${row}` };
}

/** A place moved by fractions of a cell. */
export function shifted({ column, row }: Place, across: number, down: number): Place {
  return { column: column + across, row: row + down };
}
