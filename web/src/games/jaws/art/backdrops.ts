import { Picture, speckle } from "./picture";
import { GULL, LIGHTHOUSE, PALM } from "./scenery";

/** The size of every scene, in pixels of art. */
export const SCREEN = { width: 128, height: 72 };

/** Paints stripes of ink from one row down to another, dithered where they meet. */
export function wash(picture: Picture, inks: string, top: number, bottom: number): Picture {
  return picture.paint((x, y) => {
    const stripe = Math.floor(((y - top + ((x + y) % 2) * 2) / (bottom - top)) * inks.length);
    return y >= top && inks[Math.min(stripe, inks.length - 1)];
  });
}

const SKIES = {
  noon: { air: "CCcc6", sun: "w", glow: "y", cloud: "w", sea: "4321" },
  sunset: { air: "vpoy", sun: "w", glow: "s", cloud: "t", sea: "321n" },
  dusk: { air: "kVvR", sun: "s", glow: "t", cloud: "v", sea: "n100" },
};

/** Sky and sea with the island on the horizon, some seconds into a scene. */
export function seascape(hour: keyof typeof SKIES, seconds: number, horizon = 42, size = SCREEN): Picture {
  const { air, sun, glow, cloud, sea } = SKIES[hour];
  const { width, height } = size;
  const view = wash(new Picture(width, height), air, 0, horizon);
  const [sunX, sunY] = [width - 22, hour === "sunset" ? horizon - 5 : 12];
  view.oval(sunX, sunY, 9, 9, glow).oval(sunX, sunY, 7, 7, sun);
  for (const [x, y] of [
    [22, 10],
    [74, 17],
  ] as const) {
    const at = x + Math.sin(seconds / 2) * 3;
    view
      .oval(at, y, 12, 2.5, cloud)
      .oval(at - 3, y - 2, 5, 3.5, cloud)
      .oval(at + 4, y - 1, 4, 3, cloud);
  }
  view.stamp(GULL[Math.floor(seconds * 3) % 2] ?? GULL[0], 46, 7);
  view
    .oval(10, horizon + 1, 26, 4, "s")
    .oval(6, horizon, 21, 7, "E")
    .oval(4, horizon - 1, 17, 6, "e");
  view.stamp(LIGHTHOUSE, 2, horizon - 21).stamp(PALM, 12, horizon - 17);
  wash(view, sea, horizon, height);
  for (let i = 0; i < 46; i++) {
    const y = horizon + 1 + speckle(i, 1) * (height - horizon);
    const x = speckle(i, 2) * width + 3 * Math.sin(seconds * 2 + i);
    view.box(x, y, 2 + (y - horizon) / 6, 1, Math.abs(x - sunX) < 10 ? glow : hour === "noon" ? "5" : "4");
  }
  return view;
}

/** Paints near water over whatever is below a row, with a crest of foam. */
export function swell(view: Picture, row: number, seconds: number, inks = "4211"): Picture {
  return view.paint((x, y) => {
    const depth = y - row - 1.4 * Math.sin(x / 5 + seconds * 5);
    return (
      depth >= 0 &&
      (depth < 1 ? "w" : inks[Math.min(Math.floor((depth + ((x + y) % 2)) / 3.5), inks.length - 1)])
    );
  });
}

/** Drops thrown up from a point, `age` being from 0 to 1. */
export function spray(view: Picture, x: number, y: number, age: number, inks = "w6c"): Picture {
  for (let i = 0; i < 36 && age > 0 && age < 1; i++) {
    const rise = (10 + 22 * speckle(i, 3)) * 4 * age * (1 - age);
    view.box(
      x + (speckle(i, 4) - 0.5) * (12 + 36 * age),
      y - rise,
      1 + (i % 2),
      1 + (i % 2),
      inks[i % inks.length] ?? "w",
    );
  }
  return view;
}
