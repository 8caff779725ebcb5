import type { Trail } from "../../../contract/quest";
import { footsteps } from "../../../progress/drawing";
import { placesOf } from "../art/coast";
import { cycled, drawn, type Picture, speckle } from "../art/picture";
import { FIGURES, FLOATING_BARREL, SWIMMERS, SWIMMING_FIN } from "../art/pieces";
import { GULL } from "../art/scenery";
import { BUNTING, DINGHIES, FOG_BANKS, PLANE, RESTING_GULL } from "../art/season";
import { sharkBody } from "../art/shark";
import { paintTerrain } from "../art/terrain";

const TILE = 20;
/** The pixels painted beyond each side of the map, for a window that is a little wider. */
const BLEED = 24;

const COAST = `
  ############
  ############
  ###D~~D~~D##
  ##~~~~~~~~~#
  ##D~~~~~~~~~
  ##~~~~~~~~~~
  ##~~~~~~~~~~
  ###~~~~~~~~~
  #######~~~~~
  ########~~~~
  ##B~B~B~~~~~
  #~~~~~~~~~~~
  #B~~~~~~~~~~
  #~~~~~~~~~B#
  ~~~~~~~~~~##
  ~~~~~~~~~~~~
  ~~~~~~~~~~~~
  ~##~~~~~~~~~
  ~#B~~~~~~~~~
  ~~~~~~~~~~##
  ~~~~~##~~~#~
  ~~~~~~~~~~~~
  #~~~~~~~~~~~
  ##~~~~~~~B##
  ~~~~~~~~~~##
  ~~~~~~~~~~~~
  ##~~~~~~~~~~
  #~~~~~~~~~~~
  ~~~~~~~~~~~~
  ~~~~~~~~~~~~
  ~~~~~~~~~~~~
  ~~~~~~~~~~~~
  ~~~~~~~~~~~~
  ~~~~~~~~~~~~
  ~~~~~~~~~~~~
`
  .trim()
  .split(/\s+/);

export const SIZE = { width: 12 * TILE - 2 * BLEED, height: COAST.length * TILE };

// biome-ignore format: a chapter a line
export const CHAPTERS: Trail["chapters"] = [
  { sign: [96, 13], stops: [[152, 80], [102, 82], [54, 80], [62, 126], [112, 126], [162, 134]] },
  { sign: [66, 176], stops: [[164, 198], [132, 240], [82, 242], [36, 268], [84, 290], [136, 288]] },
  { sign: [84, 329], stops: [[154, 358], [102, 364], [54, 392], [38, 436], [88, 444], [138, 432]] },
  { sign: [82, 494], stops: [[158, 526], [104, 532], [52, 540], [38, 588], [92, 586], [150, 598]] },
];

const COURSE = footsteps(
  CHAPTERS.flatMap(({ stops }) => stops),
  5,
);

const WRECK = drawn(`
  .......d......
  ......dWW.....
  ......dWWg....
  .....d.Wg.....
  .....d........
  ....dB....bb..
  .bbbbbbbbbBB..
  .BBkBBkBBBd...
  ..ddddddddd...
`).outlined();

/** The sea darkens towards August, and something very large is down there. */
function deepen(sea: Picture): void {
  for (let y = 460; y < sea.height; y++) {
    for (let x = 0; x < sea.width; x++) {
      const depth = y + 7 * Math.sin(x / 17) + ((x + y) % 2) * 9 + ((x + 2 * y) % 4 === 0 ? 7 : 0);
      if (depth > 490) sea.dot(x, y, depth > 575 ? "0" : "1", "2");
      if (y > 570) sea.dot(x, y, depth > 585 ? "1" : "2", "346");
    }
  }
  sea.place(sharkBody("open").scaled(2).recoloured("GgwWhmr", "n1hnkkV"), 104, 656);
  sea.box(141, 648, 3, 3, "y").line(134, 640, 139, 656, "G", "n1h");
}

function paintLife(sea: Picture, frame: 0 | 1): void {
  for (const [i, { column, row }] of placesOf(COAST, "B").entries()) {
    sea.place(cycled(SWIMMERS, i)[frame], column * TILE + 6, row * TILE + 10);
    sea.place(cycled(SWIMMERS, i + 1)[frame], column * TILE + 14, row * TILE + 15);
  }
  for (const [loop, x, y] of [
    [FIGURES.quint, 150, 56],
    [FIGURES.hooper, 100, 56],
    [BUNTING, 104, 36],
    [BUNTING, 160, 36],
    [RESTING_GULL, 204, 100],
    [DINGHIES[0], 206, 166],
    [DINGHIES[1], 198, 240],
    [SWIMMING_FIN, 36, 308],
    [PLANE, 198, 322],
    [FLOATING_BARREL, 34, 398],
    [FLOATING_BARREL, 204, 570],
    [SWIMMING_FIN, 36, 566],
  ] as const)
    sea.place(loop[frame], x, y);
  for (const [i, fog] of FOG_BANKS.entries())
    sea.place(fog, 46 + 72 * i + frame, 416 + 50 * (i % 2) - 12 * i);
  for (let i = 0; i < 9; i++) sea.place(cycled(GULL, i + frame), 30 + speckle(i, 1) * 180, 60 + i * 48);
  sea.place(WRECK, 196, 650);
}

/** The coast from May's harbour down to August's open sea, as two frames. */
export function paintCoast(reached: number): readonly [Picture, Picture] {
  const tideAt = paintTerrain(COAST, TILE, { column: 4, row: 1 });
  const paint = (frame: 0 | 1): Picture => {
    const sea = tideAt(2 * frame);
    deepen(sea);
    paintLife(sea, frame);
    for (const { x, y, towards } of COURSE)
      sea.box(x + BLEED - 1, y, 2, 2, "0").box(x + BLEED - 1, y - 1, 2, 2, towards <= reached ? "y" : "w");
    return sea;
  };
  return [paint(0), paint(1)];
}
