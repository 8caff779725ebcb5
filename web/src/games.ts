import ataxxLid from "./games/ataxx/lid.svg";
import boopLid from "./games/boop/lid.svg";
import jawsLid from "./games/jaws/lid.svg";
import { CREW_RIVALS, SHARK_RIVALS } from "./games/jaws/names";
import type { Box } from "./shell/game-module";

/** The games on the shelf. Each one's code loads when it is opened. */
export const BOXES: readonly Box[] = [
  {
    name: "ataxx",
    tagline: "Clone, jump and convert. A whole board can turn in one move.",
    lid: ataxxLid,
    open: () => import("./games/ataxx"),
    coaching: () => import("./games/ataxx/coaching"),
  },
  {
    name: "boop",
    tagline: "Bounce kittens off the quilt until three cats sit in a row.",
    lid: boopLid,
    keys: [["K C", "Pick a kitten or a cat"]],
    open: () => import("./games/boop"),
    coaching: () => import("./games/boop/coaching"),
  },
  {
    name: "jaws",
    tagline: "The shark is out there somewhere. Find it before the season ends.",
    lid: jawsLid,
    rivals: [CREW_RIVALS, SHARK_RIVALS],
    keys: [
      ["N E S W", "Steer, as the arrows do when the map does not have the focus"],
      ["1 2 3", "Choose Quint, Hooper or Brody"],
      ["F V C K", "Fire, save a swimmer, collect a barrel, pick one up"],
      [". Esc", "While aiming: pick your own cell, or stop"],
      ["Z G I", "Hooper: two steps, give barrels, ping"],
      ["X L D", "Brody: close a beach, look, drop a barrel"],
      ["T", "End the turn, or swim"],
      ["B", "The shark: step back"],
      ["A", "The detective’s aid"],
      ["+ -", "Zoom a large map"],
    ],
    open: () => import("./games/jaws"),
    coaching: () => import("./games/jaws/coaching"),
  },
];

export function boxOf(game: string): Box | undefined {
  return BOXES.find((box) => box.name === game);
}

export function lidOf(game: string): string | undefined {
  return boxOf(game)?.lid;
}
