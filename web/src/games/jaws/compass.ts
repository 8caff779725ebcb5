import type { Place } from "../../kit/cells";

export const DIRECTIONS = ["n", "e", "s", "w"] as const;

export type Direction = (typeof DIRECTIONS)[number];

const STEPS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] } as const;

export function isDirection(word: string): word is Direction {
  return word in STEPS;
}

/** Where a cell is. a1 is north-west on a map of any size. */
export function locate(cell: string): Place {
  return { column: cell.charCodeAt(0) - 97, row: Number(cell.slice(1)) - 1 };
}

export function cellName({ column, row }: Place): string {
  return String.fromCharCode(97 + column) + (row + 1);
}

/** The name of the next cell that way, which may be off the map. */
export function neighbour(cell: string, direction: Direction): string {
  const { column, row } = locate(cell);
  const [across, down] = STEPS[direction];
  return cellName({ column: column + across, row: row + down });
}

export function directionTo(from: string, to: string): Direction | undefined {
  return DIRECTIONS.find((direction) => neighbour(from, direction) === to);
}
