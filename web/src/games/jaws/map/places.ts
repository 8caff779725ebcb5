// Where things sit within their cells, so that the map and its animations agree.

import type { Place } from "../../../kit/cells";
import { shoreward, type Terrain } from "../art/coast";
import { locate } from "../compass";
import type { Board } from "../types.gen";
import { shifted } from "./terrain-map";

const SWIMMER_SPOTS = [
  [-0.22, 0.19],
  [0.22, -0.19],
  [0.22, 0.19],
  [-0.22, -0.19],
] as const;

/** A place that far out to sea from the middle of a shore cell. Less than 0 is towards the land. */
export function offshore(board: Board, cell: string, distance: number): Place {
  const { column = 0, row = 0 } = shoreward(board.map.rows, locate(cell)) ?? {};
  return shifted(locate(cell), -column * distance, -row * distance);
}

export function swimmerPlace(board: Board, cell: string, swimmer: number): Place {
  const [across = 0, down = 0] = SWIMMER_SPOTS[swimmer] ?? [];
  return shifted(offshore(board, cell, 0.08), across, down);
}

/** Barrels wait on the quay of a dock, or beside the shop. */
export function storePlace(board: Board, cell: string): Place {
  if (cell === board.shop?.cell) return shifted(locate(cell), 0.36, 0.2);
  const quay = offshore(board, cell, -0.52);
  return quay.column === locate(cell).column ? shifted(quay, 0.25, -0.04) : shifted(quay, 0, 0.2);
}

/** A floating barrel makes way for whatever shares its cell. */
export function floatPlace(board: Board, cell: string): Place {
  const crowded =
    [...board.members, ...board.beaches].some((each) => each.cell === cell) || board.shark?.cell === cell;
  return crowded ? shifted(locate(cell), -0.22, 0.32) : locate(cell);
}

/** Brody stands aside from the shop, a boat lies off a quay, and two on one cell draw apart. */
export function memberPlace(board: Board, id: string): Place {
  const cell = board.members.find((member) => member.id === id)?.cell ?? "a1";
  if (id === "brody") return shifted(locate(cell), cell === board.shop?.cell ? -0.36 : 0, 0.06);
  if (board.members.filter((member) => member.cell === cell).length === 1) {
    return board.docks.some((dock) => dock.cell === cell)
      ? shifted(offshore(board, cell, 0.08), 0.1, 0)
      : locate(cell);
  }
  return id === "quint" ? shifted(locate(cell), -0.08, -0.18) : shifted(locate(cell), 0.1, 0.26);
}

/** A place on a beach's sand, so far along the shore. */
export function onTheSand(terrain: Terrain, beach: Place, along: number): Place {
  const { column = 0, row = 0 } = shoreward(terrain, beach) ?? {};
  return shifted(beach, 0.62 * column + along * Math.abs(row), 0.62 * row + along * Math.abs(column) - 0.12);
}

/** The fin makes way for a boat on its cell. */
export function sharkPlace(board: Board, cell: string): Place {
  return board.members.some((member) => member.cell === cell)
    ? shifted(locate(cell), 0.3, -0.3)
    : locate(cell);
}
