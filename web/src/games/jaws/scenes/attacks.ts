import { SCREEN, seascape, spray, swell, wash } from "../art/backdrops";
import { cycled, drawn, Picture, speckle } from "../art/picture";
import { BATHER, BITTEN_RING, FIN } from "../art/pieces";
import { sharkBody } from "../art/shark";
import { sharkPortrait } from "../art/shark-face";
import type { Issue } from "../types.gen";
import type { Film } from "./screen";

export const ATTACK_SECONDS = 1.9;

const LEGS = drawn(`
  .ppwwpppppww.
  pppwwpppppwwp
  ...rrwrrwr...
  ...rwrrwrr...
  ...tt...tt...
  ...tT...tT...
  ..tT....tT...
  ..tT.....tT..
  .yyy.....yyy.
`).outlined("0");

const TRUNKS = drawn("rrwrrwr rwrrwrr rrr.rwr").outlined("0");
const PINE = drawn(
  "....w.... ...wwf... ...fff... ..wwwff.. ..ffEff.. .wwwwfff. .fffEfff. wwwfffEff ....d....",
);
const BOBBLE_HAT = drawn("...ww... ...wW... ..rrrr.. .ryryrR. rrrrrrRR wwwwwwWW");
const FORK = drawn("w.w.w w.w.w w.w.w wwwwW .wwW. ..w.. ..w.. ..w.. ..W.. ..W..").outlined();
const KNIFE = drawn("..w .ww www wwW wwW .wW .bB .bB .bB .bB").outlined();

/** How far a scene is through the stretch between two moments, from 0 to 1. */
function through(seconds: number, from: number, to: number): number {
  return Math.min(Math.max((seconds - from) / (to - from), 0), 1);
}

const leap: Film = (seconds) => {
  const flight = through(seconds, 0.2, 1.6);
  const view = seascape("sunset", seconds);
  const caught = flight > 0.52;
  const tossed = through(seconds, 0.25, 0.9);
  if (!caught)
    view.place(
      tossed > 0 ? BATHER.turned(tossed * 200) : BATHER,
      56 + 40 * tossed,
      55 - 31 * Math.sin(tossed * 1.7),
    );
  else
    view.place(BITTEN_RING.turned(seconds * 500), 84 - 50 * (flight - 0.5), 16 + 170 * (flight - 0.52) ** 2);
  if (flight === 0) view.place(FIN, 10 + seconds * 70, 56);
  const shark = sharkBody(caught ? "shut" : "open")
    .turned(-62 + 124 * flight)
    .outlined();
  view.place(shark, 18 + 92 * flight, 92 - 264 * flight * (1 - flight));
  swell(view, 59, seconds);
  return spray(spray(view, 34, 59, through(seconds, 0.25, 0.95)), 100, 59, through(seconds, 1.2, 1.9));
};

const dive: Film = (seconds) => {
  const [rise, fall] = [through(seconds, 0, 0.7), through(seconds, 0.8, 1.9)];
  const view = wash(new Picture(SCREEN.width, SCREEN.height), "543210", 0, SCREEN.height);
  const plain = view.copy();
  view.paint(
    (x, y) => (x + y / 2 + seconds * 5) % 30 < 7 && (x + y) % 2 === 0 && `${Number(plain.at(x, y)) + 1}`,
  );
  view.paint((x, y) => y < 5 + Math.sin(x / 4 + seconds * 6) && (y < 3 ? "c" : "w"));
  for (let weed = 0; weed < 12; weed++) {
    for (let up = 0; up < 7 + 14 * speckle(weed, 0); up++) {
      view.box(
        weed * 11 + 3 + 1.6 * Math.sin(up / 2.5 + seconds * 4 + weed),
        71 - up,
        2,
        1,
        weed % 2 ? "f" : "E",
      );
    }
  }
  if (rise < 1) view.place(Math.floor(seconds * 7) % 2 ? LEGS : LEGS.flipped(), 76, 9);
  else view.place(TRUNKS.turned(25 * Math.sin(seconds * 9)), 74, 22 - 14 * fall);
  const turn = -42 + 112 * through(seconds, 0.7, 1.15);
  const shark = sharkBody(rise < 1 ? "open" : "shut", "keen", Math.round(2 * Math.sin(seconds * 20))).turned(
    turn,
  );
  view.place(shark.outlined(), 8 + 50 * rise + 46 * fall, 74 - 48 * rise + 76 * fall * fall);
  for (let i = 0; i < 14 && rise === 1; i++) {
    const [x, y, size] = [58 + 44 * speckle(i, 5), 20 + 50 * speckle(i, 6) - 34 * fall, 1.5 + (i % 2)];
    if (y > 7) view.oval(x, y, size, size, "6").dot(x - 1, y - 1, "w");
  }
  return view;
};

const supper: Film = (seconds) => {
  const view = seascape("noon", seconds);
  const [up, full] = [through(seconds, 0, 0.35), seconds > 0.85];
  const top = 62 - 58 * up + (full ? Math.round(Math.sin(seconds * 22)) : 0);
  const drum = Math.floor(seconds * 6) % 2 ? 3 : 0;
  view.stamp(sharkPortrait("router", full ? "won" : "gloating").scaled(2), 32, top);
  view.stamp(FORK.scaled(2), 21, top + 30 + drum).stamp(KNIFE.scaled(2), 95, top + 33 - drum);
  const [gulp, burp] = [through(seconds, 0.1, 0.85), through(seconds, 1.05, 1.9)];
  if (!full) view.place(BATHER.turned(gulp * 360), 8 + 56 * gulp, 52 - 150 * gulp * (1 - gulp));
  if (burp > 0) view.place(BITTEN_RING.turned(burp * 600), 66 + 56 * burp, 48 - 130 * burp * (1 - burp));
  return spray(swell(view, 66, seconds), 64, 66, through(seconds, 0, 0.6));
};

const snowboard: Film = (seconds) => {
  const view = wash(new Picture(SCREEN.width, SCREEN.height), "CCc6", 0, 50);
  view.polygon("-10,50 22,12 44,36 66,18 92,42 112,24 140,50 140,72 -10,72", "g");
  view.polygon("12,24 22,12 33,24 26,21 22,27 18,21", "w").polygon("56,26 66,18 77,28 68,25 63,29", "w");
  view.polygon("104,31 112,24 121,32 113,30", "w");
  const slope = (x: number): number => 42 + x / 5;
  view.paint(
    (x, y) => y > slope(x) && ((y - slope(x)) % 7 < 1 && (x + seconds * 160 + y * 9) % 40 < 14 ? "c" : "w"),
  );
  for (let i = 0; i < 4; i++) {
    const x = 150 - ((i * 43 + seconds * 130) % 172);
    view.place(PINE.scaled(2), x, slope(x) - 7);
  }
  const rider = new Picture(64, 46).stamp(sharkBody("shut", "shaded"), 2, 3).stamp(BOBBLE_HAT, 42, 6);
  rider
    .box(39, 12, 3, 19, "r")
    .box(30, 14 + (Math.floor(seconds * 12) % 2), 10, 2, "r")
    .box(40, 31, 3, 5, "h");
  rider
    .box(12, 36, 44, 3, "y")
    .box(10, 35, 3, 2, "y")
    .box(55, 34, 3, 3, "y")
    .box(12, 38, 44, 1, "o")
    .box(28, 36, 9, 2, "v");
  const flip = through(seconds, 0.55, 1.4);
  const x = 20 + 46 * seconds;
  spray(view, x - 28, slope(x - 28) + 6, (seconds * 3) % 1, "cW6");
  view.place(rider.turned(11 - 360 * flip).outlined(), x, slope(x) - 10 - 56 * flip * (1 - flip));
  for (let i = 0; i < 30; i++)
    view.dot(
      128 - ((speckle(i, 7) * 128 + seconds * 90) % 128),
      (speckle(i, 8) * 72 + seconds * 20) % 72,
      "w",
    );
  return view;
};

export const ATTACKS = {
  leap: { film: leap, caption: "Chomp!" },
  dive: { film: dive, caption: "Gulp!" },
  supper: { film: supper, caption: "Bon appétit!" },
  snowboard: { film: snowboard, caption: "In July?!" },
};

export type Attack = keyof typeof ATTACKS;

const RUNNING_ORDER = ["leap", "dive", "supper", "leap", "snowboard", "dive", "supper"] as const;

/** The scene for a round with a kill. Each attack of a game takes the next in the running order. */
export function attackIn(issues: readonly Issue[], round: number): Attack {
  const earlier = issues.filter((issue) => issue.round < round && issue.report?.kills.length).length;
  return cycled(RUNNING_ORDER, earlier);
}
