/** The window, in CSS pixels, for which one rem is the browser's own size. */
const DESIGN = { long: 1280, short: 800 };
/** The least room that any screen is laid out for. */
const SMALLEST = { long: 640, short: 360 };
/** A window narrower than that shrinks whole, down to this width. */
const NARROWEST = 320;
const DENSITIES = { least: 0.25, most: 8 };

/**
 * How much larger than usual a rem is. Everything is sized in rems, so large
 * windows scale up whole. A simulated density scales too, as far as still fits.
 */
export function scaleFor(width: number, height: number, density: number): number {
  const long = Math.max(width, height);
  const short = Math.min(width, height);
  const natural = Math.max(1, Math.min(long / DESIGN.long, short / DESIGN.short));
  const least = Math.min(1, Math.max(width, NARROWEST) / SMALLEST.short);
  const roomFor = Math.max(least, Math.min(long / SMALLEST.long, short / SMALLEST.short));
  return Math.min(natural * density, roomFor);
}

/** The density asked for by the address, else by the server, else 1. */
export function chooseDensity(search: string, served: number | undefined): number {
  const asked = Number(new URLSearchParams(search).get("density") ?? served ?? 1);
  return asked > 0 ? Math.min(Math.max(asked, DENSITIES.least), DENSITIES.most) : 1;
}

/** Keeps the size of a rem right for the window, until the returned function is called. */
export function followWindow(density: number): () => void {
  const resize = (): void => {
    const sixteenths = Math.floor(16 * scaleFor(window.innerWidth, window.innerHeight, density));
    document.documentElement.style.fontSize = `${(100 * sixteenths) / 16}%`;
  };
  resize();
  // Chromium goes on answering container queries in the old rem if it changed before any was asked.
  document.body.hidden = true;
  document.body.getBoundingClientRect();
  document.body.hidden = false;
  window.addEventListener("resize", resize);
  return () => window.removeEventListener("resize", resize);
}
