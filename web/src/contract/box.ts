import type { ComponentType } from "preact";
import type { View } from "../api/types";
import type { Coaching } from "./coaching";
import type { GameModule } from "./game-module";
import type { GifArt } from "./gif";
import type { QuestArt } from "./quest";

/** Keys, separated by spaces, and what they do. */
export type KeyHelp = readonly (readonly [keys: string, does: string])[];

/** All that a game's folder gives the rest of Parlor. It is part of the first page, so it holds no heavy code. */
export interface Box {
  /** Its name in routes and in the server's catalogue. */
  name: string;
  tagline: string;
  /** The address of the picture on its lid, 4 wide by 3 high. */
  lid: string;
  /** Who made the game, as the rest of a sentence that begins with its title. */
  credit: string;
  /** The keys that only it has. */
  keys?: KeyHelp;
  // biome-ignore lint/suspicious/noExplicitAny: each box has its own Board, which the shell only passes along
  open(): Promise<{ default: GameModule<any> }>;
  /** Its lessons and rules, and what else the coach needs of it. */
  // biome-ignore lint/suspicious/noExplicitAny: as above
  coaching(): Promise<{ default: Coaching<any> }>;
  /** A light, still picture of a position, which fits itself to its parent. Without one, cards show the lid. */
  // biome-ignore lint/suspicious/noExplicitAny: as above
  miniature?(): Promise<{ default: ComponentType<{ view: View<any> }> }>;
  /** Its art for an animated picture of a game. */
  // biome-ignore lint/suspicious/noExplicitAny: as above
  gif?(): Promise<{ default: GifArt<any> }>;
  /** The pictures of its quest and its medals. */
  quest?(): Promise<{ default: QuestArt }>;
}
