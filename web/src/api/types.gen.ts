// Generated from the Go types by `make types`. Do not edit.

export type Any =
  | Hello
  | Beat
  | Update
  | Balancing
  | Reviewing
  | Analysing
  | Problem
  | Catalog
  | Show
  | Replay
  | NewGame
  | Seating
  | Games
  | Tallies
  | Imported
  | Join
  | Snapshot
  | Move
  | Rename
  | Say
  | Undo
  | Settled
  | Finish
  | Point
  | Propose
  | SettingChange
  | LayoutList
  | SaveLayout
  | Layout
  | Entry
  | Checked
  | ImportedLayouts
  | Generate
  | Hinted
  | Analyse
  | Explore
  | Openings
  | Suggestion
  | Puzzles
  | Try
  | Tried
  | Studies
  | ImportedStudies
  | Study
  | SaveStudy
  | StudySummary
  | Progress
  | FairMatch
  | Earned
  | Quest
  | Calendar
  | Everything
  | Arrived
  | Health
  | QRCode
  | Me
  | Naming
  | Account
  | Standing
  | Code
  | Devices
  | Pass
  | Person
  | Switch
  | Push
  | Subscription
  | Door
  | Closing
  | Inviting
  | Roll
  | Ruling
  | Listed
  | Return
  | Inbox
  | Lobby
  | NewChallenge
  | Challenge
  | Accepted
  | ClubGame
  | FoundMembers
  | MemberProfile
  | Ranking
  | TournamentList
  | NewTournament
  | Tournament
  | SharedEnding;
export type SharedEnding = "resignation" | "time" | "agreement" | "abandonment" | "forfeit" | "as_recorded";

export interface Hello {
  tokens: string[];
  previews?: boolean;
  heartbeat?: boolean;
}
export interface Beat {
  beat: boolean;
}
export interface Update {
  view: Snapshot;
  frames: Frame[];
  gestures?: Gesture[];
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
  origin?: string;
  trial?: boolean;
  rated?: boolean;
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
export interface Outcome {
  winner: number | null;
  code: string;
  reason: string;
}
export interface Setup {
  layout?: Layout;
  position?: string;
  variant?: string;
  tournament?: boolean;
}
export interface Layout {
  name: string;
  data: string;
  warnings?: string[];
}
export interface SeatView {
  kind: "local" | "remote" | "computer";
  player: string;
  name?: string;
  connected: boolean;
  title?: string;
  character?: Character;
  team?: Participant[];
  invited?: boolean;
}
export interface Character {
  name: string;
  face: string;
}
export interface Participant {
  roles: Role[];
  kind: "local" | "remote" | "computer";
  name?: string;
  connected: boolean;
  you?: boolean;
  invited?: boolean;
  gone?: boolean;
  votes?: string[];
}
export interface Role {
  id: string;
  name: string;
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
export interface Event {
  kind: string;
  seat: number;
  piece?: string;
  from?: string;
  to?: string;
  cells?: string[];
  count?: number;
}
export interface Control {
  seconds: number;
  increment: number;
  days?: 1 | 3 | 7;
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
  finish?: boolean;
  claim: boolean;
  go_on?: boolean;
  call_off?: boolean;
  offer: string[];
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
export interface View {
  position?: string;
  possible?: string[];
  turn: number;
  moves: string[];
  outcome: Outcome | null;
  board: unknown;
}
export interface Gesture {
  kind: "say" | "point";
  seat: number;
  phrase?: string;
  cell?: string;
  by?: string;
  side_only?: boolean;
}
export interface Balancing {
  done?: number;
  total?: number;
  error?: string;
  code?: string;
  result?: Balanced;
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
export interface Reviewing {
  done?: number;
  total?: number;
  error?: string;
  code?: string;
  result?: Review;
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
  nodes?: number;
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
  proved?: Proved;
  position: string;
  reason?: string;
}
export interface Proved {
  winner: number;
  text: string;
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
export interface Analysing {
  depth: number;
  nodes: number;
  lines: Variation[];
  proved?: Proved;
  done: boolean;
}
export interface Variation {
  moves: string[];
  events: Event[];
  chances: number;
  win_in?: number;
}
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  code: string;
  field?: string;
  name?: string;
  limit?: number;
  rev?: number;
  line?: number;
  ply?: number;
}
export interface Catalog {
  games: CatalogGame[];
  phrases?: Phrase[];
  share_url?: string;
  at_host?: boolean;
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
  asymmetric?: boolean;
  pass?: string;
  opponents: Opponent[];
  puzzles?: boolean;
}
export interface Opponent {
  name: string;
  seats: number[];
  title: string;
  level?: number;
  rating?: number;
  character?: Character;
}
export interface Phrase {
  id: string;
  text: string;
}
export interface Show {
  game: string;
  level?: string;
  map?: string;
  layout?: Entry;
  position?: string;
  variant?: string;
  crew?: string;
  moves?: string[];
  seat?: number;
  from?: number;
  count?: number;
}
export interface Entry {
  name: string;
  data: string;
  warnings?: string[];
  source?: "shipped" | "file" | "mine";
  was?: string;
  already?: boolean;
}
export interface Replay {
  setup: Setup;
  start: View;
  plies: number;
  previews?: {
    [k: string]: Event[];
  };
  frames: Frame[];
}
export interface NewGame {
  game: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [string, string];
  names?: string[];
  roles?: {
    [k: string]: string;
  };
  level?: string;
  map?: string;
  layout?: Entry;
  position?: string;
  variant?: string;
  crew?: string;
  moves?: string[];
  seed?: number;
  clock?: Control;
  trial?: boolean;
}
export interface Seating {
  id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tokens: [string, string];
  invite?: string;
  invites?: Invitation[];
}
export interface Invitation {
  seat: number;
  role?: string;
  invite: string;
}
export interface Games {
  games: Summary[];
  next?: string;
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
  began?: string;
  updated: string;
  damaged?: boolean;
}
export interface Tallies {
  tallies: Tally[];
}
export interface Tally {
  game: string;
  player: string;
  seat: number;
  name: string;
  won: number;
  drawn: number;
  lost: number;
}
export interface Imported {
  games: ImportedGame[];
  already: number;
  errors: Fault[];
  notices: Fault[];
}
export interface ImportedGame {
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
  began?: string;
  updated: string;
  damaged?: boolean;
  already?: boolean;
}
export interface Fault {
  message: string;
  code: string;
  field?: string;
  name?: string;
  limit?: number;
  rev?: number;
  line?: number;
  ply?: number;
}
export interface Join {
  invite: string;
  name?: string;
}
export interface Move {
  rev: number;
  move: string;
}
export interface Rename {
  name: string;
}
export interface Say {
  phrase: string;
}
export interface Undo {
  rev: number;
}
export interface Settled {
  rev: number;
  winner: number | null;
}
export interface Finish {
  rev: number;
}
export interface Point {
  cell: string;
}
export interface Propose {
  kind: string;
}
export interface SettingChange {
  set?: {
    [k: string]: unknown;
  };
  add?: unknown[];
  remove?: unknown[];
}
export interface LayoutList {
  layouts: Entry[];
}
export interface SaveLayout {
  layout: Entry;
  replaces?: string;
}
export interface Checked {
  problems: string[];
}
export interface ImportedLayouts {
  layouts: Entry[];
  errors: Fault[];
  notices: Fault[];
}
export interface Generate {
  seed: number;
  width: number;
  height: number;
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
  proved?: Proved;
}
export interface Look {
  cells: string[];
  text: string;
}
export interface Analyse {
  game: string;
  level?: string;
  map?: string;
  layout?: Entry;
  position?: string;
  variant?: string;
  crew?: string;
  moves?: string[];
  seconds?: number;
  depth?: number;
}
export interface Explore {
  game: string;
  level?: string;
  map?: string;
  layout?: Entry;
  position?: string;
  variant?: string;
  crew?: string;
  moves?: string[];
}
export interface Openings {
  turn: number;
  moves: Continuation[];
}
export interface Continuation {
  move: string;
  mirrors: string[];
  chances?: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  own: [Results, Results];
}
export interface Results {
  won: number;
  drawn: number;
  lost: number;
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
  story?: Story;
  given?: string[];
}
export interface Goal {
  kind: "win" | "defend" | "gain" | "improve" | "locate" | "catch";
  moves: number;
  pieces?: number;
  cells?: number;
}
export interface Slip {
  game: string;
  ply: number;
  position: string;
  played: string;
  better: string;
}
export interface Story {
  setup: Setup;
  moves: string[];
}
export interface Try {
  moves: string[];
  date?: string;
  offset?: number;
  aided?: boolean;
}
export interface Tried {
  moves: string[];
  tried: number;
  status: "open" | "solved" | "wrong";
  text: string;
  solution: string[];
  next?: Advice;
  replay: Replay;
  daily?: Daily;
  medals?: Medal[];
}
export interface Advice {
  move: string;
  text: string;
  cells: string[];
}
export interface Daily {
  id: string;
  kind: "puzzle" | "game";
  title: string;
  text: string;
  done: boolean;
  result: string;
  game_id?: string;
}
export interface Medal {
  id: string;
  title: string;
  text: string;
  game: string;
  at?: string;
  game_id?: string;
}
export interface Studies {
  studies: StudySummary[];
}
export interface StudySummary {
  id: string;
  game: string;
  name: string;
  rev: number;
  shared: boolean;
  moves: number;
  position: string;
  updated: string;
}
export interface ImportedStudies {
  studies: StudySummary[];
  already: number;
  errors: Fault[];
  notices: Fault[];
}
export interface Study {
  game: string;
  name: string;
  position: string;
  tree: Tree;
  rev: number;
  shared: boolean;
  mine: boolean;
}
export interface Tree {
  comment?: string;
  moves?: Node[];
}
export interface Node {
  move: string;
  before?: string;
  comment?: string;
  marks?: string[];
  variations?: Node[][];
}
export interface SaveStudy {
  rev: number;
  name?: string;
  shared?: boolean;
  tree?: Tree;
  game?: string;
  position?: string;
  of_game?: string;
  of_study?: string;
}
export interface Progress {
  ratings: {
    [k: string]: Rating;
  };
  medals: Medal[];
  medals_left: Medal[];
  streak: number;
  best_streak: number;
  share: string;
  quests: {
    [k: string]: QuestSummary;
  };
  catching_up?: boolean;
}
export interface Rating {
  game: string;
  seat: number;
  title: string;
  rating: number;
  deviation: number;
  games: number;
  provisional: boolean;
  best: number;
  history: RatingPoint[];
  fair: Opponent;
}
export interface RatingPoint {
  at: string;
  rating: number;
  deviation: number;
}
export interface QuestSummary {
  title: string;
  stars: number;
  stars_in_all: number;
  next: Stop | null;
}
export interface Stop {
  id: string;
  number: number;
  title: string;
  lesson: string;
  twist: "" | "handicap" | "head_start" | "clock" | "rescue" | "other_side";
  seat: number;
  opponent: Opponent;
  layout: string;
  variant?: string;
  clock?: Control;
  start: View;
  feats: Feat[];
  stars: number;
}
export interface Feat {
  text: string;
  earned: boolean;
}
export interface FairMatch {
  game: string;
  seat?: number;
}
export interface Earned {
  rating?: RatingChange;
  unrated?: string;
  medals: Medal[];
  stop?: Stop;
  next?: Stop;
  feats: boolean[];
  new_stars: number[];
  daily?: Daily;
}
export interface RatingChange {
  key: string;
  title: string;
  before: number;
  after: number;
  provisional: boolean;
  best: boolean;
}
export interface Quest {
  game: string;
  title: string;
  stars: number;
  stars_in_all: number;
  next: string;
  chapters: Chapter[];
}
export interface Chapter {
  id: string;
  title: string;
  text: string;
  stops: Stop[];
}
export interface Calendar {
  date?: string;
  offset?: number;
}
export interface Everything {
  parlor: number;
  games: Carried[];
  layouts: {
    [k: string]: unknown;
  };
  studies?: string[];
  progress: {
    [k: string]: unknown;
  };
  settings: {
    [k: string]: unknown;
  };
  left_out?: string[];
}
export interface Carried {
  id: string;
  record: string;
  origin?: string;
  rev: number;
  given?: number;
  aided?: boolean;
  created: string;
  updated: string;
  withheld?: boolean;
}
export interface Arrived {
  games: number;
  further: number;
  already: number;
  layouts: number;
  studies: number;
  progress: number;
  settings: number;
  summary: string;
  errors: Fault[];
  notices: Fault[];
}
export interface Health {
  status: "ok";
}
export interface QRCode {
  text: string;
}
export interface Me {
  id: string;
  name: string;
  face: string;
  joined: string;
  suspended?: boolean;
  ratings: {
    [k: string]: MemberRating;
  };
}
export interface MemberRating {
  rating: number;
  deviation: number;
  games: number;
  provisional: boolean;
}
export interface Naming {
  name?: string;
  face?: string;
  invitation?: string;
}
export interface Account {
  parlor: number;
  games: Carried[];
  layouts: {
    [k: string]: unknown;
  };
  studies?: string[];
  progress: {
    [k: string]: unknown;
  };
  settings: {
    [k: string]: unknown;
  };
  left_out?: string[];
  member: Me;
  devices: Device[];
  club_games: ClubGame[];
  challenges: Challenge[];
  tournaments: TournamentSummary[];
  notified: string[];
}
export interface Device {
  id: string;
  label: string;
  added: string;
  seen: string;
  this?: boolean;
}
export interface ClubGame {
  id: string;
  game: string;
  rated: boolean;
  live: boolean;
  tournament?: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  sides: [ClubSide, ClubSide];
  began: string;
  ended?: string;
  deleted?: boolean;
}
export interface ClubSide {
  member?: Person;
  rating?: MemberRating;
  points?: number;
  before?: number;
  after?: number;
}
export interface Person {
  id: string;
  name: string;
  face: string;
}
export interface Challenge {
  id: string;
  from: Person;
  to?: Person;
  game: string;
  rated: boolean;
  layout?: string;
  position?: string;
  variant?: string;
  clock?: Control;
  seat?: number;
  declined?: boolean;
  expires: string;
}
export interface TournamentSummary {
  id: string;
  name: string;
  phase: "open" | "running" | "finished" | "cancelled";
  game: string;
  layout?: string;
  variant?: string;
  format: "swiss" | "round-robin";
  clock: Control;
  rated: boolean;
  round: number;
  length: number;
  games_each: number;
  players: number;
  entered: boolean;
  maker?: Person;
  winner?: Person;
  created: string;
}
export interface Standing {
  club: boolean;
  closed?: boolean;
  host?: boolean;
  me?: Me;
  profiles?: Person[];
}
export interface Code {
  code: string;
  expires: string;
}
export interface Devices {
  devices: Device[];
  key_made?: string;
}
export interface Pass {
  code: string;
}
export interface Switch {
  id: string;
}
export interface Push {
  key: string;
  subscriptions: string[];
}
export interface Subscription {
  endpoint: string;
  keys: {
    p256dh: string;
    auth: string;
  };
}
export interface Door {
  closed: boolean;
  invitations: ClubInvitation[];
}
export interface ClubInvitation {
  id: string;
  uses: number;
  expires: string;
}
export interface Closing {
  closed: boolean;
}
export interface Inviting {
  uses?: number;
}
export interface Roll {
  members: Listed[];
  more?: boolean;
}
export interface Listed {
  id: string;
  name: string;
  face: string;
  joined: string;
  suspended?: boolean;
  host?: boolean;
}
export interface Ruling {
  name?: string;
  suspended?: boolean;
}
export interface Return {
  alone?: boolean;
}
export interface Inbox {
  your_move: YourMove[];
  challenges: Challenge[];
  sent: Challenge[];
  begun: ClubGame[];
}
export interface YourMove {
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
  began?: string;
  updated: string;
  damaged?: boolean;
  rated?: boolean;
  left_ms?: number;
}
export interface Lobby {
  here: Person[];
  challenges: Challenge[];
  games: ClubGame[];
  ratings: {
    [k: string]: {
      [k: string]: MemberRating;
    };
  };
}
export interface NewChallenge {
  game: string;
  to?: string;
  rated?: boolean;
  level?: string;
  map?: string;
  layout?: Entry;
  position?: string;
  variant?: string;
  crew?: string;
  clock?: Control;
  seat?: number;
}
export interface Accepted {
  id: string;
}
export interface FoundMembers {
  members: Person[];
}
export interface MemberProfile {
  id: string;
  name: string;
  face: string;
  joined: string;
  here: boolean;
  ratings: {
    [k: string]: MemberRating;
  };
  history: ClubGame[];
  record: {
    [k: string]: Score;
  };
}
export interface Score {
  won: number;
  drawn: number;
  lost: number;
}
export interface Ranking {
  game: string;
  members: Ranked[];
}
export interface Ranked {
  id: string;
  name: string;
  face: string;
  rating: number;
  deviation: number;
  games: number;
  provisional: boolean;
}
export interface TournamentList {
  tournaments: TournamentSummary[];
}
export interface NewTournament {
  name: string;
  game: string;
  level?: string;
  map?: string;
  layout?: Entry;
  position?: string;
  variant?: string;
  crew?: string;
  format?: "swiss" | "round-robin";
  rounds?: number;
  clock: Control;
  rated?: boolean;
}
export interface Tournament {
  id: string;
  name: string;
  phase: "open" | "running" | "finished" | "cancelled";
  game: string;
  layout?: string;
  variant?: string;
  format: "swiss" | "round-robin";
  clock: Control;
  rated: boolean;
  round: number;
  length: number;
  games_each: number;
  players: number;
  entered: boolean;
  maker?: Person;
  winner?: Person;
  created: string;
  rev: number;
  standings: TournamentPlayer[];
  rounds: TournamentPairing[][];
  you?: number;
  your_games: string[];
  can_join: boolean;
  can_organise: boolean;
  grace_seconds: number;
}
export interface TournamentPlayer {
  number: number;
  member?: Person;
  withdrawn?: boolean;
  rank: number;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
  head_to_head: number;
}
export interface TournamentPairing {
  /**
   * @minItems 2
   * @maxItems 2
   */
  players: [number, number];
  games: TournamentGame[];
  bye?: number;
}
export interface TournamentGame {
  id?: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  points?: [number, number];
  forfeit?: boolean;
}
