import { seascape, swell } from "../art/backdrops";
import { drawn, type Picture, speckle } from "../art/picture";
import { BARREL, BATHER, BITTEN_RING, CLOSED_SIGN, FIN, TRAWLER } from "../art/pieces";
import { UMBRELLA } from "../art/scenery";
import { sharkBody } from "../art/shark";

import type { Film } from "./screen";

const STAR = drawn(".y. ywy .y.");
const FURLED = drawn("..w.. ..r.. .rwr. .rwr. rrwrR rrwrR RRWRR ..W.. ..W.. ..W.. ..W..").outlined("d");
const SUITCASE = drawn("...ddd... ...d.d... bBbbbbbBb bBbywbbBb bBbbbCbBb BdBBBBBdB").outlined();
const COCKTAIL = drawn("...ppp ....w. cyyyc. .coc.. ..c... ..c... .ccc..").outlined();

function bob(seconds: number, lag = 0): number {
  return Math.round(1.2 * Math.sin(seconds * 3 + lag));
}

function firework(view: Picture, x: number, y: number, age: number, ink: string): void {
  for (let ray = 0; ray < 12; ray++) {
    const [across, down] = [Math.cos((ray * Math.PI) / 6), Math.sin((ray * Math.PI) / 6)];
    view.line(
      x + across * 13 * age ** 1.5,
      y + down * 13 * age ** 1.5,
      x + across * 13 * age ** 0.6,
      y + down * 13 * age ** 0.6,
      ink,
    );
  }
}

/** The trawler tows the shark home, seeing stars, with two barrels on it. */
const caught: Film = (seconds) => {
  const view = seascape("noon", seconds);
  for (const [i, ink] of [..."ryv"].entries())
    firework(view, 34 + 25 * i, 13 + 5 * (i % 2), (seconds * 0.8 + i / 3) % 1, ink);
  const dip = bob(seconds);
  view.line(62, 52 + dip, 88, 52, "s").place(sharkBody("open", "dazed").outlined(), 36, 50 + dip);
  for (const x of [14, 36]) {
    const y = 31 + bob(seconds, x);
    view.line(x, y, x + 3, 47 + dip, "s").place(BARREL, x, y);
  }
  for (const lag of [0, 2.1, 4.2])
    view.place(STAR, 55 + 8 * Math.cos(seconds * 4 + lag), 36 + 3 * Math.sin(seconds * 4 + lag));
  view.place(TRAWLER.scaled(2), 103, 48 + bob(seconds, 2));
  return swell(view, 60, seconds).place(BATHER, 78, 64 + bob(seconds * 2));
};

/** The shark takes its ease off a beach that nobody will use again. */
const feasted: Film = (seconds) => {
  const view = seascape("dusk", seconds);
  view.oval(126, 64, 30, 12, "S").oval(128, 62, 28, 9, "s").place(CLOSED_SIGN.scaled(2), 114, 46);
  const dip = bob(seconds);
  const lounger = sharkBody("shut", "shaded", 2 * dip)
    .oval(33, 24, 13, 7, "w")
    .oval(33, 29, 10, 2, "W", "w");
  view.oval(52, 55 + dip, 27, 8, "k").oval(52, 55 + dip, 26, 7, "p");
  view.place(lounger.turned(-16).outlined(), 52, 42 + dip);
  view
    .oval(52, 58 + dip, 24, 4, "p")
    .box(38, 54 + dip, 5, 8, "w", "p")
    .box(62, 54 + dip, 5, 8, "w", "p");
  view.place(COCKTAIL, 76, 48 + dip);
  swell(view, 63, seconds, "1n00");
  return view
    .place(BITTEN_RING, 14, 63 + bob(seconds, 1))
    .place(UMBRELLA.turned(150), 94, 64 + bob(seconds, 3));
};

/** Autumn: the umbrellas are furled, and the shark leaves with its luggage. */
const seasonOver: Film = (seconds) => {
  const view = seascape("sunset", seconds);
  const x = 92 + ((seconds * 3) % 66);
  view
    .box(x - 24, 53, 32, 1, "6")
    .line(x - 16, 50, x - 4, 51, "s")
    .place(SUITCASE, x - 20, 49 + bob(seconds))
    .place(FIN, x, 48);
  view
    .oval(20, 76, 72 + bob(seconds), 18, "w")
    .oval(18, 76, 70, 17, "S")
    .oval(14, 77, 68, 16, "s");
  view
    .place(FURLED.scaled(2), 36, 53)
    .place(FURLED.recoloured("rR", "vV").scaled(2), 56, 57)
    .place(BARREL, 16, 64);
  for (let leaf = 0; leaf < 16; leaf++) {
    const across = (speckle(leaf, 1) * 128 + seconds * 16) % 128;
    const down = (speckle(leaf, 2) * 72 + seconds * 9 + 3 * Math.sin(seconds * 3 + leaf)) % 72;
    view.box(across, down, 2, 1, "RBY"[leaf % 3] ?? "o").box(across + 1, down + 1, 2, 1, "B");
  }
  return view;
};

/** The scene for each way that a game can end, and what it shows. */
export const ENDING_FILMS = {
  crew: { film: caught, label: "The boat tows a dazed shark home under fireworks" },
  shark: { film: feasted, label: "A well-fed shark lounges off the closed beach" },
  draw: { film: seasonOver, label: "Leaves blow over the empty beach as the shark swims away" },
};
