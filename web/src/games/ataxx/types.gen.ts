// Generated from the Go types by `make types`. Do not edit.

export type Any = Board;

export interface Board {
  /**
   * @minItems 7
   * @maxItems 7
   */
  cells: [
    [string, string, string, string, string, string, string],
    [string, string, string, string, string, string, string],
    [string, string, string, string, string, string, string],
    [string, string, string, string, string, string, string],
    [string, string, string, string, string, string, string],
    [string, string, string, string, string, string, string],
    [string, string, string, string, string, string, string]
  ];
  /**
   * @minItems 2
   * @maxItems 2
   */
  counts: [number, number];
  quiet: number;
  move_number: number;
  options: Option[];
  fill?: string;
}
export interface Option {
  from: string;
  to: string;
  move: string;
  jump: boolean;
}
