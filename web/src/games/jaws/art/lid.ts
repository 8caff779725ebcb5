import { spray, swell } from "./backdrops";
import { Picture } from "./picture";
import { BARREL, BATHER, TRAWLER } from "./pieces";
import { GULL, LIGHTHOUSE, PALM, UMBRELLA } from "./scenery";
import { sharkBody } from "./shark";

import { TITLE } from "./title";

function illustration(): Picture {
  const lid = new Picture(100, 75);
  // Flat bands with a line between, since dithering would double the file.
  for (const [top, ink] of [
    [0, "V"],
    [8, "v"],
    [19, "p"],
    [30, "o"],
    [41, "y"],
    [49, "3"],
    [55, "2"],
  ] as const) {
    lid.box(0, top, 100, 75, ink).box(0, top - 2, 100, top < 49 ? 1 : 0, ink);
  }
  lid.oval(50, 47, 19, 19, "s", "poy").oval(50, 47, 16, 16, "w", "s");
  lid.stamp(GULL[0], 3, 5).stamp(GULL[1], 90, 9);
  lid.oval(94, 50, 18, 2.5, "s").oval(98, 48, 15, 4, "E", "yos").stamp(PALM, 86, 33).stamp(UMBRELLA, 76, 42);
  lid.oval(0, 49, 14, 4, "f", "y").stamp(LIGHTHOUSE, 1, 31);
  for (const [x, y, length] of [
    [60, 51, 12],
    [64, 54, 9],
    [58, 57, 7],
    [4, 53, 6],
    [88, 55, 7],
  ] as const)
    lid.box(x, y, length, 1, x > 50 && x < 70 ? "s" : "4");
  lid.place(sharkBody("open").turned(-24).outlined(), 39, 48).place(BATHER.turned(20), 76, 31);
  swell(lid.place(TRAWLER.flipped(), 86, 61), 66, 0, "41");
  return spray(lid, 18, 68, 0.16, "w6").place(BARREL, 66, 66).place(TITLE, 50, 12);
}

/** The picture on the box, as the text of lid.svg. */
export function lidFile(): string {
  const paths = illustration()
    .strokes()
    .map(({ colour, path }) => `<path stroke="${colour}" d="${path.replaceAll(" -", "-")}"/>`);
  const drawing = `<g transform="scale(4)" shape-rendering="crispEdges">\n${paths.join("\n")}\n</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300"><title>Jaws</title>${drawing}</svg>\n`;
}
