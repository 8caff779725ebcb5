import type { Place } from "../../../kit/cells";

/** A map's rows: ~ is water, # land, B a beach and D a dock. */
export type Terrain = readonly string[];

/** Ways to look for land, in the order that shows a beach or a dock best. */
const SIDES: readonly Place[] = [
  { column: 0, row: -1 },
  { column: 0, row: 1 },
  { column: -1, row: 0 },
  { column: 1, row: 0 },
];

/** The step from a cell to the land beside it, if there is any. */
export function shoreward(terrain: Terrain, { column, row }: Place): Place | undefined {
  return SIDES.find((side) => terrain[row + side.row]?.[column + side.column] === "#");
}

export function placesOf(terrain: Terrain, kind: string): Place[] {
  return terrain.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === kind ? [{ column, row }] : [])),
  );
}

/**
 * Says whether a pixel is dry. Each takes a vote among the cells near it, which
 * rounds every headland and bay, and a slow wobble roughens the straight shores.
 */
export function dryLand(terrain: Terrain, tile: number): (x: number, y: number) => boolean {
  const reach = 0.3;
  const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
  const land = (column: number, row: number): number => {
    const line = terrain[clamp(row, terrain.length - 1)] ?? "";
    return line[clamp(column, line.length - 1)] === "#" ? 1 : 0;
  };
  return (x, y) => {
    const [across, down] = [(x + 0.5) / tile, (y + 0.5) / tile];
    const [column, row] = [Math.round(across), Math.round(down)];
    const east = clamp((across - column + reach) / (2 * reach), 1);
    const south = clamp((down - row + reach) / (2 * reach), 1);
    const above = land(column - 1, row - 1) * (1 - east) + land(column, row - 1) * east;
    const below = land(column - 1, row) * (1 - east) + land(column, row) * east;
    const wobble = 0.05 * Math.sin(across * 7 + down * 3) + 0.04 * Math.sin(down * 9 - across * 4);
    return above * (1 - south) + below * south > 0.53 + wobble;
  };
}

/** Gives each pixel's distance from the nearest that is `solid`, near enough. */
export function distances(
  width: number,
  height: number,
  solid: (x: number, y: number) => boolean,
): (x: number, y: number) => number {
  const far = 99;
  const span = width + 2;
  const field = new Float32Array(span * (height + 2)).fill(far);
  const index = (x: number, y: number): number => (y + 1) * span + x + 1;
  const relax = (i: number, way: number): void => {
    const straight = Math.min(field[i - way] ?? far, field[i - way * span] ?? far) + 1;
    const slant = Math.min(field[i - way * span - 1] ?? far, field[i - way * span + 1] ?? far) + 1.4;
    field[i] = Math.min(field[i] ?? far, straight, slant);
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (solid(x, y)) field[index(x, y)] = 0;
      else relax(index(x, y), 1);
    }
  }
  for (let y = height - 1; y >= 0; y--) for (let x = width - 1; x >= 0; x--) relax(index(x, y), -1);
  return (x, y) => field[index(x, y)] ?? far;
}
