// Generated from the Go types by `make types`. Do not edit.

export type Any = Board | JawsEvent | JawsEnding;
export type JawsEvent =
  | {
      kind: "hid";
      seat: number;
      to: string;
    }
  | {
      kind: "news";
      seat: number;
      count: number;
    }
  | {
      kind: "twist";
      seat: number;
      piece: "fog" | "cold" | "calm" | "mayor" | "regatta" | "bounty" | "plane" | "cameras" | "gala";
      cells?: string[];
    }
  | {
      kind: "reopened";
      seat: number;
      to: string;
    }
  | {
      kind: "floated";
      seat: number;
      to: string;
    }
  | {
      kind: "arrived";
      seat: number;
      to: string;
      count: number;
    }
  | {
      kind: "restocked";
      seat: number;
      to: string;
    }
  | {
      kind: "swam";
      seat: number;
      piece?: "dash" | "dive" | "frenzy" | "lurk";
      from: string;
      to: string;
      cells?: string[];
    }
  | {
      kind: "report";
      seat: number;
      count?: number;
    }
  | {
      kind: "power";
      seat: number;
      piece?: "dash" | "dive" | "frenzy" | "lurk";
    }
  | {
      kind: "ate";
      seat: number;
      to: string;
      count: number;
    }
  | {
      kind: "fled";
      seat: number;
      to: string;
      count: number;
    }
  | {
      kind: "triggered";
      seat: number;
      to: string;
    }
  | {
      kind: "spotted";
      seat: number;
      cells: string[];
    }
  | {
      kind: "unspotted";
      seat: number;
      cells: string[];
    }
  | {
      kind: "filmed";
      seat: number;
      to: string;
    }
  | {
      kind: "moved";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
      cells: string[];
    }
  | {
      kind: "saved";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
    }
  | {
      kind: "collected";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
    }
  | {
      kind: "picked_up";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
    }
  | {
      kind: "gave";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
      count: number;
    }
  | {
      kind: "closed";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
      cells?: string[];
    }
  | {
      kind: "evacuated";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
      count: number;
    }
  | {
      kind: "dropped";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
    }
  | {
      kind: "fired";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
    }
  | {
      kind: "tagged";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
      count: number;
    }
  | {
      kind: "missed";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
    }
  | {
      kind: "pinged";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
    }
  | {
      kind: "here";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
    }
  | {
      kind: "near";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
    }
  | {
      kind: "far";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
    }
  | {
      kind: "looked";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      from: string;
      to: string;
    }
  | {
      kind: "seen";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
    }
  | {
      kind: "clear";
      seat: number;
      piece: "quint" | "hooper" | "brody";
      to: string;
    }
  | {
      kind: "ended";
      seat: number;
      count: number;
    }
  | {
      kind: "over";
      seat: number;
    };
export type JawsEnding =
  | "shark_tagged"
  | "swimmers_eaten"
  | "season_over"
  | "resignation"
  | "time"
  | "agreement"
  | "abandonment"
  | "forfeit"
  | "as_recorded";

export interface Board {
  map: Map;
  crew: "solo" | "duo" | "trio";
  numbers: Crew;
  rules: MapRules;
  event: Twist | null;
  powers: Power[];
  powers_used: number;
  phase: "start" | "news" | "shark" | "crew" | "over";
  round: number;
  rounds_left: number;
  next_restock: number;
  toll: number;
  tags: number;
  tags_to_win: number;
  beaches: Beach[];
  docks: Store[];
  shop: Store | null;
  floating: Float[];
  members: Member[];
  actions: Button[];
  issues: Issue[];
  chances: Chance[];
  shark: Secret | null;
}
export interface Map {
  name: string;
  width: number;
  height: number;
  rows: string[];
}
export interface Crew {
  size: number;
  kills: number;
  rounds: number;
  swimmers: number;
  barrels: number;
  restock: number;
  hooper_actions: number;
  brody_actions: number;
  shop_barrels: number;
}
export interface MapRules {
  classic: boolean;
  panic: number;
  quint_steps: number;
  evacuate: boolean;
  binoculars: boolean;
  events: Twist[];
}
export interface Twist {
  kind: "fog" | "cold" | "calm" | "mayor" | "regatta" | "bounty" | "plane" | "cameras" | "gala";
  title: string;
  text: string;
  cells: string[];
}
export interface Power {
  id: "dash" | "dive" | "frenzy" | "lurk";
  name: string;
  text: string;
  state: "ready" | "maybe" | "spent";
}
export interface Beach {
  name: string;
  cell: string;
  swimmers: number;
  eaten: number;
  saved: number;
  fled: number;
  closed: boolean;
  panic: number;
}
export interface Store {
  name: string;
  cell: string;
  barrels: number;
}
export interface Float {
  cell: string;
  barrels: number;
  triggered: boolean;
}
export interface Member {
  id: "quint" | "hooper" | "brody";
  name: string;
  cell: string;
  barrels: number;
  actions_left: number;
  actions: number;
  steps: number;
}
export interface Button {
  member: "quint" | "hooper" | "brody";
  name: "n" | "e" | "s" | "w" | "save" | "collect" | "pickup" | "fire" | "give" | "ping" | "close" | "look" | "drop";
  options: Option[];
  why?: string;
}
export interface Option {
  move: string;
  target: string;
  path?: string[];
}
export interface Issue {
  round: number;
  card: number;
  headline: string;
  event: Twist | null;
  arrivals: Count[];
  restocked: Count[];
  report: Report | null;
  probes: Probe[];
  stood: string[];
}
export interface Count {
  name: string;
  cell: string;
  count: number;
}
export interface Report {
  kills: Count[];
  barrels: string[];
  fled: Count[];
  power: boolean;
  powers: string[];
  plane: "" | "spotted" | "unspotted";
  filmed: string;
  headline: string;
  text: string;
}
export interface Probe {
  member: "quint" | "hooper" | "brody";
  action: "fire" | "ping" | "look";
  cell: string;
  answer: "tag" | "miss" | "here" | "near" | "far" | "seen" | "clear";
  text: string;
}
export interface Chance {
  cell: string;
  chance: number;
  odds: number;
}
export interface Secret {
  start: string;
  cell: string;
  starts: Option[];
  powers: string[];
  swims: Swim[];
  trail: Leg[];
}
export interface Swim {
  move: string;
  target: string;
  path?: string[];
  power: string;
  kills: string[];
  barrels: string[];
  cover: number;
}
export interface Leg {
  round: number;
  from: string;
  path: string[];
  power: string;
  believed: Chance[];
}
