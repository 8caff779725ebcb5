// What High Season adds to the map: the news's events, panic, and the shark's powers.

import { drawn, Picture, speckle } from "./picture";
import { afloat, type Loop } from "./pieces";

/** Two frames, the second with some inks changed. */
function blinking(picture: Picture, from: string, to: string): Loop {
  return [picture, picture.recoloured(from, to)];
}

/** A bank of fog, dithered at its edge so that what lies under it still shows. */
function fogBank(salt: number): Picture {
  const bank = new Picture(34, 11);
  for (let i = 0; i < 4; i++) bank.oval(7 + 6.5 * i, 4 + 3 * speckle(i, salt), 7, 3.4, "W");
  const solid = (x: number, y: number): boolean => bank.at(x, y) !== ".";
  return new Picture(34, 11).paint((x, y) => {
    const inside = solid(x - 3, y) && solid(x + 3, y) && solid(x, y + 2) && solid(x, y - 1);
    return solid(x, y) && (inside || (x + y) % 2 === 0) && (solid(x, y - 3) ? "W" : "w");
  });
}

export const FOG_BANKS = [fogBank(1), fogBank(2), fogBank(5)] as const;

const FOG_CLOUD = drawn(`
  ....www......
  ..wwwwww.ww..
  .wwwwwwwwwww.
  wwwwwwwwwwwWW
  .WWWWWWWWWWW.
  .............
  ..gggggg.ggg.
  .............
  ggg.ggggggg..
`).outlined();

const BERG = drawn(`
  ....w......
  ...wwc.....
  ...wwcc.w..
  ..wwwcCwwc.
  .wwwccCwwcC
  wwwwcCCwccC
  wwwccCCccCC
`).outlined("n");

const FLOE = drawn("..wwwww.. wwwwwwwcc wcwwcccCC").outlined("n");

export const ICE = [afloat(BERG), afloat(FLOE), afloat(BERG.flipped()), afloat(FLOE.flipped())] as const;

const SUN = drawn(`
  .....y.....
  .y.......y.
  ....yyy....
  ...ywyyy...
  ..yykykyY..
  y.yyyyyyY.y
  ..yyoooyY..
  ...yyyYY...
  ....YYY....
  .y.......y.
  .....y.....
`).outlined();

export const GLINT: Loop = [
  drawn("...s... ...w... ..sws.. swwwwws ..sws.. ...w... ...s..."),
  drawn("....... ....... ...s... ..sws.. ...s... ....... ......."),
];

const SITTING_GULL = drawn(".....ww.. .....wkoo hG...ww.. .GggGww.. .wWWWww.. ..wwww...").outlined();

export const RESTING_GULL = afloat(SITTING_GULL);

const HIS_HONOUR = drawn(`
  ..hhhh......
  ..hhhh......
  ..rrrr......
  .hhhhhh....w
  ..tktk...rww
  ..tttt.rrrww
  ..tTmtrrrrww
  .vywwyvt.rww
  vvvyyvvv...W
  vvvyYvv.....
  tvvvvvV.....
  .VV.VV......
  .kk.kk......
`).outlined();

export const MAYOR = blinking(HIS_HONOUR.outlined("w"), "m", "T");

const DINGHY = drawn(`
  ......dy.....
  ......dyy....
  .....wd......
  ....wwdr.....
  ....rrdrr....
  ...rrrdrr....
  ...wwwdwww...
  ..wwwwdwww...
  ..rrrrdrrrr..
  .rrrrrdrrrrR.
  ......d......
  wwwwwwwwwwwww
  .nnnnnnnnnnn.
  ..WWWWWWWWW..
`).outlined();

export const DINGHIES = [
  afloat(DINGHY),
  afloat(DINGHY.recoloured("rRy", "lEp")),
  afloat(DINGHY.recoloured("rRy", "oBw")),
] as const;

const PURSE = drawn(`
  ..b.b.b..
  ...bbB...
  ...rrR...
  ..sbbbB..
  .sbbyybB.
  sbbywyYbB
  sbbyyyYbB
  bbbbYYbBB
  .BBBBBBB.
`).outlined();

export const REWARD = blinking(PURSE, "w", "y");

const SEAPLANE = drawn(`
  rr...............
  rrr...wwwwwww...W
  rryy....h.h.....W
  .yyyyyyyCcCyyyr.W
  ..YYyyyyCCCyyyrhh
  .....YYYYYYYYYR.W
  ........h...h...W
  .....wwwwwwwwww.W
  ......WWWWWWWW...
`);

export const PLANE: Loop = [
  SEAPLANE.outlined(),
  SEAPLANE.copy().box(16, 1, 1, 2, ".").box(16, 6, 1, 2, ".").outlined(),
];

const TV_CAMERA = drawn(`
  .gg..gg....
  gWhggWhg...
  .gg..gg....
  GGGGGGGG..c
  GrGGGGGGhCc
  GGWWWGGGhCc
  hhhhhhhh..C
  ...bb......
  ..b.bb.....
  ..b.b.b....
  .b..b..b...
`).outlined();

export const CAMERA = blinking(TV_CAMERA.outlined("w"), "r", "m");

const BUNCH = drawn(`
  ....yyy....
  ...ywyyY...
  .rryyyyYPP.
  rwrryyYPwPv
  rrrRRYYPPPv
  rrRRR.W.Pvv
  .RRR..W.vv.
  ...W..W.W..
  ....W.WW...
  .....WW....
  ......W....
`).outlined();

export const BALLOONS: Loop = [new Picture(13, 14).stamp(BUNCH), new Picture(13, 14).stamp(BUNCH, 0, 1)];

const PENNANTS = drawn(
  "ww...............ww rrwww.........wwwll rr.yywwwwwwwwwPP.ll r..yy.CC.rr.o.PP..l ...y..CC.rr.o..P... ......C..r.........",
);

export const BUNTING = blinking(PENNANTS, "rylCPo", "ylCPor");

/** The picture that stands for each kind of event, in the paper and the editor. */
export const EMBLEMS = {
  fog: FOG_CLOUD,
  cold: BERG,
  calm: SUN,
  mayor: HIS_HONOUR,
  regatta: DINGHY,
  bounty: PURSE,
  plane: PLANE[0],
  cameras: TV_CAMERA,
  gala: BUNCH,
};

/** The red flag that flies over a beach in a panic. */
export const RED_FLAG: Loop = [
  drawn(
    "yrrr..... Wrrrrrr.. WrrwrrrrR WrwwwrrRR WRRrrrRR. W..RRRR.. W........ W........ W........ g........",
  ),
  drawn(
    "y...rrr.. WrrrrrrrR WrrwrrrRR WrwwwrRR. WrrRRR... WRR...... W........ W........ W........ g........",
  ),
].map((frame) => frame.outlined()) as [Picture, Picture];

export const POWER_ICONS = {
  dash: drawn(`
    .....gW....
    www..GgW...
    .....hGgW..
    .cccc.GGgW.
    ......hGGg.
    www..hhGGGg
    ...6w66ww66
  `).outlined(),
  dive: drawn(`
    .gW.....Wg.
    .GggW.WggG.
    ..GGgWgGG..
    ...hGGgh...
    ....GGg....
    6w6.hGg.6w6
    55ww6w6ww55
    .445555544.
  `).outlined(),
  frenzy: drawn(`
    .rrrrrrrr.
    rwwRwwRwwr
    rwmmwmmmwr
    rmmmmmmmmr
    rmmwmmwmmr
    RwRwwRwwRR
    .RRRRRRRR.
  `).outlined(),
  lurk: drawn(`
    ..GGGGGGG..
    .GhhhhhhhG.
    GkkkkhkkkkG
    GhykyhykyhG
    GhhyyhyyhhG
    5w65w665w65
    .445544554.
  `).outlined(),
};

/** A power that the crew cannot name. */
export const RIDDLE = drawn(".wPPPP. wP...Pv .....Pv ...PPv. ..wP... ....... ..wP... ..Pv...").outlined();
