// Generated from the Go types by `make types`. Do not edit.

export type Any = Board | AtaxxEvent | AtaxxEnding;
export type AtaxxEvent =
  | {
      kind: "cloned";
      seat: number;
      from: string;
      to: string;
    }
  | {
      kind: "jumped";
      seat: number;
      from: string;
      to: string;
    }
  | {
      kind: "converted";
      seat: number;
      from: string;
      to: string;
    }
  | {
      kind: "passed";
      seat: number;
    };
export type AtaxxEnding =
  | "wipeout"
  | "more_pieces"
  | "equal_pieces"
  | "no_clones"
  | "resignation"
  | "time"
  | "agreement"
  | "abandonment"
  | "forfeit"
  | "as_recorded";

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
