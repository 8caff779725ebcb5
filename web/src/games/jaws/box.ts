import type { Box } from "../../contract/box";
import lid from "./lid.svg";

export const jaws: Box = {
  name: "jaws",
  tagline: "The shark is out there somewhere. Find it before the season ends.",
  lid,
  credit:
    "is our own variation on the first act of the board game designed by Prospero Hall and published by Ravensburger, after the Universal film of Peter Benchley’s novel.",
  keys: [
    ["N E S W", "Steer, as the arrows do when the map does not have the focus"],
    ["1 2 3", "Choose Quint, Hooper or Brody"],
    ["F V C K", "Fire, save a swimmer, collect a barrel, pick one up"],
    [". Esc", "While aiming: pick your own cell, or stop"],
    ["Z", "Move a fast boat two steps"],
    ["G I", "Hooper: give barrels, ping"],
    ["X L D", "Brody: close a beach, look, drop a barrel"],
    ["T", "End the turn, or swim"],
    ["O", "In a crew of several players, point at a cell"],
    ["B", "The shark: step back"],
    ["1 2 3 4", "The shark: take up a power, or put it down"],
    ["A", "The detective’s aid"],
    ["+ -", "Zoom a large map"],
  ],
  open: () => import("./index"),
  coaching: () => import("./coaching"),
  miniature: () => import("./miniature"),
  quest: () => import("./quest"),
};
