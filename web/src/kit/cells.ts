/** A board's cell names, row by row from the top. */
export type Rows = readonly (readonly string[])[];

export interface Place {
  column: number;
  row: number;
}

/** Names cells by letter and number. `numbered` says which edge is row 1. */
export function nameCells(columns: number, rows: number, numbered: "from bottom" | "from top"): Rows {
  return Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: columns },
      (_, column) => String.fromCharCode(97 + column) + (numbered === "from top" ? row + 1 : rows - row),
    ),
  );
}

/** Where a cell is, counting from the top left. */
export function placeOf(rows: Rows, cell: string): Place {
  const row = rows.findIndex((cells) => cells.includes(cell));
  return { row, column: rows[row]?.indexOf(cell) ?? -1 };
}
