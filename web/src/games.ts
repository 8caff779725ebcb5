import ataxxLid from "./ataxx/lid.svg";
import boopLid from "./boop/lid.svg";
import jawsLid from "./jaws/lid.svg";
import type { Box } from "./shell/game-module";

/** The games on the shelf. Each one's code loads when it is opened. */
export const BOXES: readonly Box[] = [
  {
    name: "ataxx",
    tagline: "Clone, jump and convert. A whole board can turn in one move.",
    lid: ataxxLid,
    open: () => import("./ataxx"),
    coaching: () => import("./ataxx/coaching"),
  },
  {
    name: "boop",
    tagline: "Bounce kittens off the quilt until three cats sit in a row.",
    lid: boopLid,
    open: () => import("./boop"),
    coaching: () => import("./boop/coaching"),
  },
  {
    name: "jaws",
    tagline: "The shark is out there somewhere. Find it before the season ends.",
    lid: jawsLid,
    open: () => import("./jaws"),
    coaching: () => import("./jaws/coaching"),
  },
];
