import type { Box } from "../../contract/box";
import lid from "./lid.svg";

export const ataxx: Box = {
  name: "ataxx",
  tagline: "Clone, jump and convert. A whole board can turn in one move.",
  lid,
  credit: "was invented by Dave Crummack and Craig Galley, and came to the arcades from Leland in 1990.",
  open: () => import("./index"),
  coaching: () => import("./coaching"),
  miniature: () => import("./miniature"),
  gif: () => import("./gif"),
  quest: () => import("./quest"),
};
