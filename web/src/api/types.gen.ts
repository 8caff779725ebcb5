// Generated from the Go types by `make types`. Do not edit.

export type Any =
  | Catalog
  | NewGame
  | Seating
  | Hello
  | Games
  | Imported
  | Show
  | Replay
  | Problem
  | Shelf
  | SaveLayout
  | Checked
  | ImportedLayouts
  | Balancing
  | Update
  | Hinted
  | Reviewing
  | Analyse
  | Analysing
  | Suggestion
  | Puzzles
  | Try
  | Tried
  | SharedEnding;
export type SharedEnding = "resignation" | "time" | "agreement" | "abandonment" | "forfeit" | "as_recorded";

export interface Catalog {
  games: CatalogGame[];
  share_url?: string;
  density?: number;
  version: string;
}
export interface CatalogGame {
  name: string;
  title: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [string, string];
  variants?: string[];
  featured?: string;
  classic?: string[];
  secrets: boolean;
  pass?: string;
  opponents: Opponent[];
}
export interface Opponent {
  name: string;
  seats: number[];
  title: string;
  level?: number;
  rating?: number;
  character?: Character;
}
export interface Character {
  name: string;
  face: string;
}
export interface NewGame {
  game: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [string, string];
  names?: string[];
  level?: string;
  map?: string;
  layout?: Layout;
  position?: string;
  crew?: string;
  moves?: string[];
  seed?: number;
  clock?: Control;
}
export interface Layout {
  name: string;
  data: string;
  warnings?: string[];
}
export interface Control {
  seconds: number;
  increment: number;
}
export interface Seating {
  id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tokens: [string, string];
  invite?: string;
}
export interface Hello {
  tokens: string[];
  previews?: boolean;
}
export interface Games {
  games: Summary[];
}
export interface Summary {
  id: string;
  game: string;
  layout?: string;
  variant?: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [SeatView, SeatView];
  mine: number[];
  plies: number;
  outcome: Outcome | null;
  updated: string;
}
export interface SeatView {
  kind: "local" | "remote" | "computer";
  player: string;
  name?: string;
  connected: boolean;
}
export interface Outcome {
  winner: number | null;
  code: string;
  reason: string;
}
export interface Imported {
  games: Summary[];
  already: number;
  errors: Fault[];
}
export interface Fault {
  message: string;
}
export interface Show {
  game: string;
  level?: string;
  map?: string;
  layout?: Layout;
  position?: string;
  crew?: string;
  moves?: string[];
  seat?: number;
}
export interface Replay {
  setup: Setup;
  start: View;
  frames: Frame[];
  previews?: {
    [k: string]: Event[];
  };
}
export interface Setup {
  layout?: Layout;
  position?: string;
  variant?: string;
  tournament?: boolean;
}
export interface View {
  position?: string;
  possible?: string[];
  turn: number;
  moves: string[];
  outcome: Outcome | null;
  board: unknown;
}
export interface Frame {
  lines: string[];
  text: string;
  events: Event[];
  number: number;
  rev: number;
  seat: number;
  chances?: number;
  view: View;
}
export interface Event {
  kind: string;
  seat: number;
  piece?: string;
  from?: string;
  to?: string;
  cells?: string[];
  count?: number;
}
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
}
export interface Shelf {
  layouts: Shelved[];
}
export interface Shelved {
  name: string;
  data: string;
  warnings?: string[];
  source: "shipped" | "file" | "mine";
}
export interface SaveLayout {
  layout: Layout;
  replaces?: string;
}
export interface Checked {
  problems: string[];
}
export interface ImportedLayouts {
  layouts: Layout[];
  errors: Fault[];
}
export interface Balancing {
  done?: number;
  total?: number;
  result?: Balanced;
  error?: string;
}
export interface Balanced {
  layout: Layout;
  trials: Trial[];
}
export interface Trial {
  variant: string;
  games: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  wins: [number, number];
  draws: number;
}
export interface Update {
  view: Snapshot;
  frames: Frame[];
  previews?: {
    [k: string]: Event[];
  };
}
export interface Snapshot {
  position?: string;
  possible?: string[];
  turn: number;
  moves: string[];
  outcome: Outcome | null;
  board: unknown;
  id: string;
  game: string;
  setup: Setup;
  origin?: "import" | "trial";
  trial?: boolean;
  rev: number;
  seat: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [SeatView, SeatView];
  history: string[];
  plies: number;
  last?: Ply;
  clock?: Control;
  clocks_ms: [number, number] | null;
  ticking: boolean;
  paused: boolean;
  waiting: boolean;
  spectators: number;
  offers?: Offer[];
  offer?: Offer;
  rematch?: string;
  can: Can;
  trouble?: string;
  trouble_code?: string;
}
export interface Ply {
  lines: string[];
  text: string;
  events: Event[];
  number: number;
  rev: number;
  seat: number;
  chances?: number;
}
export interface Offer {
  kind: "draw" | "takeback" | "rematch";
  by: number;
}
export interface Can {
  undo: boolean;
  pause: boolean;
  resign: boolean;
  hint: boolean;
  claim: boolean;
  offer: string[];
}
export interface Hinted {
  rev: number;
  look: Look;
  move: string;
  text: string;
  cells: string[];
  events?: Event[];
  reason: string;
  chances?: number;
}
export interface Look {
  cells: string[];
  text: string;
}
export interface Reviewing {
  done?: number;
  total?: number;
  result?: Review;
  error?: string;
}
export interface Review {
  moves: Judgement[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  accuracy?: [number, number];
  chances?: number;
  shots?: Shot[];
  rounds?: RoundNotes[];
  summary: string;
}
export interface Judgement {
  ply: number;
  seat: number;
  move: string;
  name: string;
  best: string;
  best_events: Event[];
  loss: number;
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  forced?: boolean;
  chances: number;
  position: string;
  reason?: string;
}
export interface Shot {
  ply: number;
  round: number;
  move: string;
  target: string;
  chance: number;
  hit: boolean;
  best_target: string;
  best_chance: number;
}
export interface RoundNotes {
  round: number;
  ply: number;
  end_ply: number;
  notes: Note[];
}
export interface Note {
  seat: number;
  ply: number;
  topic: "swim" | "ping" | "shot" | "save" | "position";
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  text: string;
  cells: string[];
}
export interface Analyse {
  game: string;
  level?: string;
  map?: string;
  layout?: Layout;
  position?: string;
  crew?: string;
  moves?: string[];
  seconds?: number;
  depth?: number;
}
export interface Analysing {
  depth: number;
  nodes: number;
  lines: Variation[];
  done: boolean;
}
export interface Variation {
  moves: string[];
  events: Event[];
  chances: number;
  win_in?: number;
}
export interface Suggestion {
  opponent: string;
  seat: number;
  called: string;
  level: number;
  games: number;
  text: string;
}
export interface Puzzles {
  puzzles: Puzzle[];
  daily: string;
  own: Puzzle[];
}
export interface Puzzle {
  id: string;
  position: string;
  turn: number;
  theme: string;
  goal: Goal;
  text: string;
  difficulty: number;
  solution: string[];
  source?: number;
  slip?: Slip;
}
export interface Goal {
  kind: "win" | "defend" | "gain" | "improve";
  moves: number;
  pieces?: number;
}
export interface Slip {
  game: string;
  ply: number;
  position: string;
  played: string;
  better: string;
}
export interface Try {
  moves: string[];
}
export interface Tried {
  moves: string[];
  tried: number;
  status: "open" | "solved" | "wrong";
  text: string;
  solution: string[];
  replay: Replay;
}
