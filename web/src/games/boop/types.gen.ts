// Generated from the Go types by `make types`. Do not edit.

export type Any = Board;

export interface Board {
  /**
   * @minItems 6
   * @maxItems 6
   */
  spaces: [
    [Space, Space, Space, Space, Space, Space],
    [Space, Space, Space, Space, Space, Space],
    [Space, Space, Space, Space, Space, Space],
    [Space, Space, Space, Space, Space, Space],
    [Space, Space, Space, Space, Space, Space],
    [Space, Space, Space, Space, Space, Space]
  ];
  /**
   * @minItems 2
   * @maxItems 2
   */
  hands: [Hand, Hand];
  move_number: number;
  turns: number;
  rows: Row[];
  options: Option[];
}
export interface Space {
  empty: boolean;
  owner: number;
  kind?: "kitten" | "cat";
}
export interface Hand {
  kittens: number;
  cats: number;
}
export interface Row {
  seat: number;
  cells: string[];
  all_cats: boolean;
}
export interface Option {
  move: string;
  piece: "kitten" | "cat";
  cell: string;
  take: string[];
  leaves?: Row[];
}
