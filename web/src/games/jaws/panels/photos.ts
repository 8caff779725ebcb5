import { seascape } from "../art/backdrops";
import type { Picture } from "../art/picture";
import { BATHER, TRAWLER } from "../art/pieces";
import { BUNTING, DINGHIES, EMBLEMS, FOG_BANKS, GLINT, ICE, RESTING_GULL } from "../art/season";
import type { EventKind } from "../map/happenings";
import type { Film } from "../scenes/screen";

function bathers(seconds: number): Picture {
  return seascape("noon", seconds).place(BATHER, 40, 43).place(BATHER.recoloured("yp", "dl"), 58, 47);
}

function festive(seconds: number): Picture {
  const view = bathers(seconds);
  for (let x = 0; x < view.width; x += BUNTING[0].width - 1) view.stamp(BUNTING[0], x, 20);
  return view;
}

/** Stands somebody at the end of a pier. */
function onThePier(view: Picture, figure: Picture): Picture {
  const large = figure.flipped().scaled(2);
  return view
    .stamp(large, 78, 51 - large.height)
    .box(76, 51, 52, 3, "b")
    .box(82, 54, 3, 18, "d")
    .box(112, 54, 3, 18, "d");
}

export const QUIET_DAY: Film = (seconds) => bathers(seconds).place(TRAWLER, 84, 36);

/** The paper's photograph of each kind of event. A low page shows only its middle. */
export const PHOTOS: Record<EventKind, Film> = {
  fog: (seconds) => {
    const view = QUIET_DAY(seconds).recoloured("Cc6y4321", "gWWWGGhh");
    for (let i = 0; i < 12; i++) view.place(FOG_BANKS[i % 3] ?? FOG_BANKS[0], (i * 47) % 128, 16 + 4 * i);
    return view;
  },
  cold: (seconds) =>
    seascape("noon", seconds)
      .place(ICE[0][0].scaled(2), 84, 37)
      .place(ICE[1][0].scaled(2), 50, 48)
      .place(ICE[2][0], 58, 39),
  calm: (seconds) =>
    QUIET_DAY(seconds).place(RESTING_GULL[0], 104, 47).place(GLINT[0], 72, 49).place(GLINT[0], 24, 50),
  mayor: (seconds) => onThePier(festive(seconds), EMBLEMS.mayor),
  regatta: (seconds) =>
    seascape("noon", seconds)
      .place(DINGHIES[1][0], 46, 37)
      .place(DINGHIES[2][0], 100, 38)
      .place(DINGHIES[0][0].scaled(2), 73, 38),
  bounty: (seconds) => QUIET_DAY(seconds).place(EMBLEMS.bounty.scaled(2), 62, 29),
  plane: (seconds) => bathers(seconds).place(EMBLEMS.plane.scaled(2), 80, 28),
  cameras: (seconds) => onThePier(bathers(seconds), EMBLEMS.cameras),
  gala: (seconds) => festive(seconds).place(EMBLEMS.gala.scaled(2), 84, 35),
};
