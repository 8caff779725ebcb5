/** How large a map is drawn: a cell is `tile` pixels of art, each `pixel` device pixels wide. */
export interface Scale {
  tile: number;
  pixel: number;
}

/** The sprites are drawn for a cell of about `usual` pixels, and need at least `least`. */
const TILE = { least: 16, usual: 19, most: 28 };

/** The largest scale at which a cell is no wider than so many device pixels, as far as the art can shrink. */
export function scaleFor(room: number): Scale {
  const pixel = Math.max(Math.floor(room / TILE.usual), Math.min(Math.floor(room / TILE.least), 3), 1);
  return { pixel, tile: Math.min(Math.max(Math.floor(room / pixel), TILE.least), TILE.most) };
}

/** The sizes of cell to zoom through, from one that shows the whole map up to `largest`. */
export function zoomSteps(fitting: number, largest: number): Scale[] {
  const steps = [scaleFor(fitting)];
  for (let room = Math.max(fitting, TILE.least) * 1.5; room <= largest; room *= 1.5) {
    const step = scaleFor(room);
    if (cellOf(step) > cellOf(steps.at(-1) ?? step)) steps.push(step);
  }
  return steps;
}

export function cellOf({ tile, pixel }: Scale): number {
  return tile * pixel;
}
