// Generated from the Go types by `make types`. Do not edit.

export type Any = Board | BoopEvent | BoopEnding;
export type BoopEvent =
  | {
      kind: "placed";
      seat: number;
      piece: "kitten" | "cat";
      to: string;
    }
  | {
      kind: "booped";
      seat: number;
      piece: "kitten" | "cat";
      from: string;
      to: string;
    }
  | {
      kind: "fell";
      seat: number;
      piece: "kitten" | "cat";
      from: string;
      cells: string[];
    }
  | {
      kind: "stood";
      seat: number;
      piece: "kitten" | "cat";
      from: string;
      cells: string[];
    }
  | {
      kind: "blocked";
      seat: number;
      piece: "kitten" | "cat";
      from: string;
      cells: string[];
    }
  | {
      kind: "graduated";
      seat: number;
      piece: "kitten" | "cat";
      cells: string[];
      count?: number;
    }
  | {
      kind: "won";
      seat: number;
      piece: "kitten" | "cat";
      cells: string[];
    };
export type BoopEnding =
  | "three_cats"
  | "eight_cats"
  | "repetition"
  | "turn_limit"
  | "resignation"
  | "time"
  | "agreement"
  | "abandonment"
  | "forfeit"
  | "as_recorded";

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
