import { count } from "../../../kit/words";
import { locate } from "../compass";
import type { Board } from "../types.gen";

export function percent(chance: number): string {
  return chance < 0.005 ? "under 1%" : `${Math.round(100 * chance)}%`;
}

function ground(board: Board, cell: string): string[] {
  const beach = board.beaches.find((each) => each.cell === cell);
  if (beach) {
    return [
      `beach ${beach.name}`,
      count(beach.swimmers, "swimmer"),
      ...(beach.closed ? ["closed"] : []),
      ...(beach.panic > 0 ? [`in a panic for ${count(beach.panic, "more round")}`] : []),
    ];
  }
  const dock = board.docks.find((each) => each.cell === cell);
  if (dock) return [`dock ${dock.name}`, count(dock.barrels, "barrel")];
  if (board.shop?.cell === cell) return ["land", "shop", count(board.shop.barrels, "barrel")];
  const { column, row } = locate(cell);
  return [board.map.rows[row]?.[column] === "#" ? "land" : "water"];
}

/** What is on a cell, for a screen reader: "beach North Strand, 2 swimmers, Quint". */
export function describeCell(board: Board, cell: string): string {
  const float = board.floating.find((each) => each.cell === cell);
  return [
    ...ground(board, cell),
    ...(board.event?.cells.includes(cell) ? [board.event.title] : []),
    ...(float ? [count(float.barrels, "floating barrel")] : []),
    ...(float?.triggered ? ["triggered"] : []),
    ...board.members.filter((member) => member.cell === cell).map((member) => member.name),
    ...(board.shark?.cell === cell ? ["the shark"] : []),
  ].join(", ");
}
