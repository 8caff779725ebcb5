import type { ComponentType } from "preact";
import type { MedalSet } from "../../../contract/quest";
import { spokes } from "../../../progress/drawing";
import { wash } from "../art/backdrops";
import { Picture } from "../art/picture";
import { ALARM, BARREL, BITE, BITTEN_RING, FIN, LIFEBUOY, SWIMMERS } from "../art/pieces";
import { sharkPortrait } from "../art/shark-face";
import { Strokes } from "../art/sprite";

const SIDE = 26;

/** Sky over sea, with something painted on it. */
function scene(sky: string, sea: string, paint: (view: Picture) => Picture): ComponentType {
  return () => <Strokes picture={paint(wash(wash(new Picture(SIDE, SIDE), sky, 0, 16), sea, 16, SIDE))} />;
}

function target(view: Picture): Picture {
  for (const [i, ink] of [..."krwrwr"].entries()) {
    const radius = [11, 10, 8, 6, 4, 2][i] ?? 0;
    view.oval(13, 13, radius, radius, ink);
  }
  return view.line(13, 13, 22, 4, "k").line(13, 12, 21, 4, "y").box(20, 3, 3, 3, "y");
}

export const MEDALS: MedalSet = {
  rim: spokes(48, 50, 50, 43, 43, 43, 50),
  metal: ["#ffe2b8", "#d98f4e", "#6b3a1e"],
  ribbon: ["#ea4a3f", "#fffaf0"],
  enamel: "#1a63a5",
  emblems: {
    "jaws-first-shot": scene("Cc6", "32", (view) =>
      view
        .place(FIN, 16, 14)
        .line(8, 12, 14, 13, "w")
        .place(BARREL, 7, 13)
        .box(3, 18, 20, 1, "w")
        .place(ALARM, 15, 5),
    ),
    "jaws-dead-eye": scene("Cc", "32", target),
    "jaws-lifeguard": scene("Cc6", "54", (view) =>
      view.place(LIFEBUOY.scaled(2), 13, 13).place(SWIMMERS[1][0], 13, 13),
    ),
    "jaws-close-call": scene("poy", "32", (view) =>
      view
        .place(FIN.flipped(), 7, 14)
        .place(SWIMMERS[0][1], 19, 17)
        .place(ALARM, 19, 8)
        .box(1, 18, 12, 1, "w"),
    ),
    "jaws-ghost": scene("kVV", "n0", (view) =>
      view
        .oval(18, 7, 4, 4, "s")
        .oval(20, 6, 3, 3, "V", "s")
        .dot(7, 6, "w")
        .place(FIN.recoloured("hGgWk", "c6wwC"), 11, 14)
        .box(4, 19, 16, 1, "C")
        .box(8, 21, 9, 1, "3"),
    ),
    "jaws-feast": scene("vpo", "32", (view) => view.place(BITE, 13, 15).place(BITTEN_RING, 13, 6)),
    "jaws-old-scar": () => <Strokes picture={sharkPortrait("best", "lost")} />,
  },
};
