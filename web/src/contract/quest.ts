import type { ComponentType } from "preact";

export type Point = readonly [x: number, y: number];

/** The picture of a quest. The server says what its stops are, and this says where they lie. */
export interface Trail {
  width: number;
  height: number;
  /** For each chapter, where its sign hangs and where each of its stops stands. */
  chapters: readonly { sign: Point; stops: readonly Point[] }[];
  /** Fills the map, with the way lit as far as the stop of that index. */
  Scenery: ComponentType<{ reached: number }>;
  /** A stop, filling a square. */
  Marker: ComponentType<{ index: number; won: boolean }>;
}

/** How a family of medals is struck. */
export interface MedalSet {
  /** The outline of the metal: a path about the origin, reaching some 48 from it. */
  rim: string;
  metal: readonly [light: string, plain: string, dark: string];
  ribbon: readonly [ground: string, stripe: string];
  enamel: string;
  /** By medal, the inside of a 100 x 100 SVG, of which the inscribed circle shows. */
  emblems: Readonly<Record<string, ComponentType>>;
}

export interface QuestArt {
  trail: Trail;
  medals: MedalSet;
}
