import type { Place } from "../../../kit/cells";
import { distances, dryLand, placesOf, shoreward, type Terrain } from "./coast";
import { cycled, Picture, speckle } from "./picture";
import { FLOWERS, LANDMARKS, LIGHTHOUSE, SHOP, TOWEL, UMBRELLAS } from "./scenery";

const TIDE_FRAMES = 4;
const OPEN_WATER = "234";
const GRASS = "eEl";
const NORTH: Place = { column: 0, row: -1 };

/** Finds pixels of a shore cell by how far `out` from the land and `along` it they are, from 0 to 1. */
function shoreFrame(
  terrain: Terrain,
  place: Place,
  tile: number,
): (out: number, along: number) => [number, number] {
  const side = shoreward(terrain, place) ?? NORTH;
  const within = (step: number, out: number, along: number): number =>
    step === 0 ? along : step < 0 ? out : 1 - out;
  return (out, along) => [
    Math.round((place.column + within(side.column, out, along)) * tile),
    Math.round((place.row + within(side.row, out, along)) * tile),
  ];
}

function paintLand(ground: Picture, terrain: Terrain, tile: number): void {
  const dry = dryLand(terrain, tile);
  ground.paint((x, y) => dry(x, y) && "e");
  const wet = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < ground.width && y < ground.height && ground.at(x, y) === ".";
  ground.paint((x, y) => {
    if (wet(x, y + 1)) return "d";
    if (wet(x, y + 2) || wet(x, y + 3)) return speckle(x >> 1, 0) < 0.35 || !wet(x, y + 2) ? "B" : "b";
    if (wet(x - 1, y) || wet(x + 1, y) || wet(x, y - 1)) return "f";
    if (wet(x, y + 4) || wet(x + 2, y)) return "E";
    if (wet(x, y - 2) || wet(x - 2, y)) return "l";
    if ((x % tile === 0 || y % tile === 0) && (x + y) % 2 === 0) return "E";
    const tuft = speckle(x >> 1, y);
    return tuft < 0.025 ? "E" : tuft > 0.975 && "l";
  }, "e");
}

function paintSand(ground: Picture, terrain: Terrain, place: Place, tile: number): void {
  const [x, y] = shoreFrame(terrain, place, tile)(-0.06, 0.5);
  const [across, down] = (shoreward(terrain, place) ?? NORTH).column === 0 ? [0.6, 0.3] : [0.3, 0.6];
  ground.oval(x, y, across * tile + 1, down * tile + 1, "S").oval(x, y, across * tile, down * tile, "s");
  for (let grain = 0; grain < 14; grain++) {
    ground.dot(x + (speckle(x, grain) - 0.5) * tile, y + (speckle(grain, y) - 0.5) * tile, "S", "s");
  }
}

function paintLagoon(ground: Picture, { column, row }: Place, tile: number): void {
  const [left, top] = [column * tile, row * tile];
  ground.box(left + 1, top, tile - 1, tile + 1, "5", ".").box(left, top + 1, tile + 1, tile - 1, "5", ".");
  for (let i = 1; i < tile; i++) {
    const float = i % 4 < 2 ? "r" : "w";
    for (const edge of [0, tile])
      ground.dot(left + i, top + edge, float, "5").dot(left + edge, top + i, float, "5");
  }
}

/** A quay along the shore and a jetty down one side, which leave room for a boat. */
function paintDock(ground: Picture, terrain: Terrain, place: Place, tile: number): void {
  const at = shoreFrame(terrain, place, tile);
  const deck = new Picture(3 * tile, 3 * tile);
  const [left, top] = [(place.column - 1) * tile, (place.row - 1) * tile];
  const lay = ([x1, y1]: [number, number], [x2, y2]: [number, number]): void => {
    const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
    const planks = new Picture(width, height).paint((x, y) =>
      (width > height ? x : y) % 3 === 2 ? "B" : speckle(x, y) < 0.1 ? "S" : "b",
    );
    deck.stamp(planks, Math.min(x1, x2) - left, Math.min(y1, y2) - top);
  };
  lay(at(0.2, 0.06), at(0.94, 0.3));
  lay(at(-0.2, 0.06), at(0.2, 0.96));
  const edged = deck.outlined("d");
  ground.stamp(edged.recoloured("bBSd", "1111"), left - 1, top + 1, "234").stamp(edged, left - 1, top - 1);
  for (const [x, y] of [at(0.94, 0.06), at(0.94, 0.3), at(0.2, 0.96)]) {
    ground.box(x - 1, y - 2, 2, 4, "d").box(x - 1, y - 2, 2, 1, "w");
  }
}

function paintTown(ground: Picture, terrain: Terrain, tile: number, shop?: Place): void {
  const isLand = (column: number, row: number): boolean => (terrain[row]?.[column] ?? "#") === "#";
  const lands = placesOf(terrain, "#");
  const headland = lands.findLast(({ column, row }) => !isLand(column + 1, row) && !isLand(column, row - 1));
  for (const place of lands) {
    const { column, row } = place;
    // Buildings stand back from the sand, the quays and the cliffs.
    const room = (across: number, down: number): number =>
      ({ B: 0.17, D: 0.12, "~": 0.04 })[terrain[row + down]?.[column + across] ?? ""] ?? 0;
    const x = (column + 0.5 + room(-1, 0) - room(1, 0)) * tile;
    const y = (row + 0.46 + room(0, -1) - room(0, 1)) * tile;
    const isShop = column === shop?.column && row === shop.row;
    const landmark = isShop
      ? SHOP
      : place === headland
        ? LIGHTHOUSE
        : cycled(LANDMARKS, column * 3 + row * 5 + (column >> 2));
    if (landmark.width < 12 && tile > 19) ground.place(FLOWERS, x - tile * 0.2, y + tile * 0.38, GRASS);
    ground
      .oval(x + 1, y + landmark.height / 2 - 1, landmark.width / 2, 2.2, "E", GRASS)
      .place(landmark, x, y);
  }
}

function paintWaves(sea: Picture, tile: number, frame: number): void {
  const gap = Math.round(tile * 0.62);
  for (let row = 0; row * gap < sea.height; row++) {
    for (let column = 0; column * gap < sea.width; column++) {
      if (speckle(column, row, 1) < 0.45) continue;
      const age = (frame + Math.floor(speckle(column, row, 2) * TIDE_FRAMES)) % TIDE_FRAMES;
      const x = Math.floor((column + speckle(column, row, 3) * 0.6) * gap) + age;
      const y = Math.floor((row + speckle(column, row, 4) * 0.8) * gap);
      const ink = age === 0 || age === 3 ? "3" : "4";
      sea
        .box(x, y, 2, 1, ink, "2")
        .box(x + 2, y - 1, 2, 1, ink, "2")
        .box(x + 4, y, 2, 1, ink, "2");
      if (age === 2 && speckle(column, row, 5) < 0.4) sea.box(x + 2, y - 1, 2, 1, "6", OPEN_WATER);
    }
  }
}

/** Paints a map at `tile` pixels to a cell, and returns what gives each frame of its moving water. */
export function paintTerrain(terrain: Terrain, tile: number, shop?: Place): (frame: number) => Picture {
  const ground = new Picture((terrain[0]?.length ?? 0) * tile, terrain.length * tile);
  const beaches = placesOf(terrain, "B");
  paintLand(ground, terrain, tile);
  for (const beach of beaches) paintSand(ground, terrain, beach, tile);
  const offshore = distances(ground.width, ground.height, (x, y) => ground.at(x, y) !== ".");
  for (const beach of beaches) paintLagoon(ground, beach, tile);
  const surf: [x: number, y: number][] = [];
  ground.paint((x, y) => {
    if (offshore(x, y) < 5) surf.push([x, y]);
    const depth = offshore(x, y) + ((x + y) % 2) * 1.2;
    const shade = depth < tile * 0.24 ? 4 : depth < tile * 0.52 ? 3 : 2;
    const onGrid = (x % tile === 0 || y % tile === 0) && (x + y) % 2 === 0;
    return ground.at(x, y) === "." && `${onGrid && shade < 4 ? shade + 1 : shade}`;
  });
  for (const dock of placesOf(terrain, "D")) paintDock(ground, terrain, dock, tile);
  paintTown(ground, terrain, tile, shop);
  for (const [i, beach] of beaches.entries()) {
    const at = shoreFrame(terrain, beach, tile);
    ground.place(TOWEL, ...at(-0.08, 0.82), "sS").place(cycled(UMBRELLAS, i), ...at(-0.15, 0.34));
  }
  const paintTide = (frame: number): Picture => {
    const sea = ground.copy();
    paintWaves(sea, tile, frame);
    for (const [x, y] of surf) {
      const tide = 2.4 + 1.3 * Math.sin((frame / TIDE_FRAMES) * 2 * Math.PI + (x + y) / 9);
      if (offshore(x, y) < 1.3) sea.dot(x, y, tide < 2.4 ? "w" : "6", "345");
      else if (Math.abs(offshore(x, y) - tide) < 0.55 && speckle(x >> 2, y >> 2) < 0.75)
        sea.dot(x, y, "6", "345");
    }
    return sea;
  };
  const frames: Picture[] = [];
  return (frame) => {
    const tide = frames[frame % TIDE_FRAMES] ?? paintTide(frame % TIDE_FRAMES);
    frames[frame % TIDE_FRAMES] = tide;
    return tide;
  };
}

/** The deep water beyond the edge of the map, as a tile. */
export const OFFING = new Picture(48, 32, "0").paint((x, y) => {
  const [along, row] = [(x + (y >> 3) * 19) % 24, y % 8];
  return ((row === 4 && along < 6 && along >> 1 !== 1) || (row === 3 && along >> 1 === 1)) && "1";
});
