import type { Mood } from "../../../kit/mood";
import { drawn, Picture } from "./picture";
import { EXPRESSIONS, type Eyes, type Mouth } from "./portraits";

const HEAD = drawn(`
  ..............g
  .............gg
  .............gG
  ............ggG
  ..........ggggg
  ........ggggWWW
  ......Ggggggggg
  .....GGgggggggg
  ....GGGGggggggg
  ...GGGGGGgggggg
  ...GGGGGGGGgggg
  ..hGGGGGGGGGggg
  ..hGGGGGGGGGGgg
  ..hGGGGGGGGGhGG
  .hGGGGGGGGGWWWW
  .hGGGGWWWWWwwww
  .hGhGWwwwwwwwww
  .hGGGwwwwwwwwww
  .hGhGwwwwwwwwww
  .hGGWwwwwwwwwww
  .hGhWwwwwwwwwww
  .hGGWwwwwwwwwww
  .hGGWwwwwwwwwww
  .hhGWwwwwwwwwww
  .GhGWWwwwwwwwww
  GGhGGWwwwwwwwww
  GGhhGWWwwwwwwww
  GhhhGGWWWwwwwww
  Gh.hGGWWWWWWWWW
  h..hhGGWWwwwwww
`);

const EYES: Record<Eyes, Picture> = {
  level: drawn("...... .hhhh. .wwkk. .wkwk. .wkkk. ......"),
  happy: drawn("...... ...... ..kk.. .k..k. k....k ......"),
  sly: drawn("kk.... .kkk.. .wwkkk .wwkk. ..wwk. ......"),
  anxious: drawn("....kk .kkk.. .wwww. .wwkw. .wwkw. ..ww.."),
  wide: drawn(".wwww. wwwwww wwkwww wwwwww .wwww. ......"),
  shut: drawn("...... .k..k. ..kk.. ..kk.. .k..k. ......"),
};

const MOUTHS: Record<Mouth, Picture> = {
  level: drawn(".......... .......... .mmmmmmmmm .mwwmwwmww ..mwmmwmmw ...mmmmmmm"),
  smile: drawn("m......... mmm....... mwmmmmmmmm .mwwwmwwwm .mmwmmmwmm ..mmmwmmmw ...mwwwmww ....mmmmmm"),
  grin: drawn(
    `mm........ mwmmmmmmmm mwwmwwwmww mwmmmwmmmw mmmmmmmmmm .mmmmmRRrr .mwmmwRrwr ..mwmwwmww ...mmmmmmm`,
  ),
  frown: drawn(".......... .......... ....mmmmmm ..mmwwmwwm .mwmmwmmwm .mmmmmmmmm mm........"),
  agape: drawn(
    `.....mmmmm ...mmwwmww ..mwmmwmmw ..mmmmmmmm ..mmmmmmmm ..mmmmmRRR ..mwmmRrrr ...mwmwrwr ....mmmmmm`,
  ),
};

const SUN_HAT = drawn(`
  ......ssssss......
  .....sssSsssS.....
  .....rrrrwrrR.....
  .sssssSsssSsssSSS.
  sSSSSSSSSSSSSSSSSb
`).outlined("d");

const BIB = drawn(`
  rwwrrwwrrwwrrwwrrwwr
  .rrwwrrwwrrwwrrwwrr.
  ..rwwrrwwrrwwrrwwr..
  ....rwwrrwwrrwwr....
`).outlined("R");

const TOP_HAT = drawn(".VvVVVV. .VvVVVV. .VvVVVV. .rrrrRR. VVVVVVVV").outlined();
const MONOCLE = drawn("..yyyy.. .y....y. y......y y......y y......Y .y....Y. ..YYYY.Y .......Y .......Y");
const CROWN = drawn("y...y...y yy.ywy.yy yyyyyyyyY yryyCyyrY YYYYYYYYY").outlined();

/** How each shark differs from the plain grey one. */
const LOOKS = {
  plain: (face: Picture) => face,
  drifter: (face: Picture) =>
    face.recoloured("gGh", "cCn").stamp(SUN_HAT, 6, 1).box(6, 16, 2, 1, "p").box(24, 16, 2, 1, "p"),
  router: (face: Picture) => face.stamp(BIB, 5, 27),
  cunning: (face: Picture) => face.recoloured("gGh", "PvV").stamp(TOP_HAT, 5, 0).stamp(MONOCLE, 18, 9),
  best: (face: Picture) =>
    face
      .recoloured("gGh", "GhV")
      .line(25, 8, 20, 16, "p", "GhVW")
      .line(4, 17, 7, 14, "p")
      .stamp(CROWN, 11, 0),
};

export type SharkLook = keyof typeof LOOKS;

/** A shark head on, 32 pixels square. */
export function sharkPortrait(look: SharkLook, mood: Mood): Picture {
  const [eyes, mouth] = EXPRESSIONS[mood];
  const half = HEAD.copy().stamp(EYES[eyes], 5, 8).stamp(MOUTHS[mouth], 5, 17);
  return LOOKS[look](new Picture(32, 32).stamp(half.mirrored().outlined(), 0, 1));
}
