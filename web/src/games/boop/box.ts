import type { Box } from "../../contract/box";
import lid from "./lid.svg";

export const boop: Box = {
  name: "boop",
  tagline: "Bounce kittens off the quilt until three cats sit in a row.",
  lid,
  credit: "was designed by Scott Brady and is published, as “boop.”, by Smirk & Dagger Games.",
  keys: [["K C", "Pick a kitten or a cat"]],
  open: () => import("./index"),
  coaching: () => import("./coaching"),
  miniature: () => import("./miniature"),
  gif: () => import("./gif"),
  quest: () => import("./quest"),
};
