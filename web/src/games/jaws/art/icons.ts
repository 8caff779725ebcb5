import { drawn } from "./picture";
import { BARREL, CLOSED_SIGN, LIFEBUOY } from "./pieces";

const UP = drawn("...w... ..www.. .wwwww. wwwwwww ..WWW.. ..WWW..");
const RIGHT = drawn("..w... ..ww.. WWwww. WWwwww WWwww. ..ww.. ..w...");
const DOWN = drawn("..WWW.. ..WWW.. wwwwwww .wwwww. ..www.. ...w...");

/** The picture on each of the crew's buttons. */
export const ICONS = {
  n: UP.outlined(),
  e: RIGHT.outlined(),
  s: DOWN.outlined(),
  w: RIGHT.flipped().outlined(),
  speed: drawn("w...w.... ww..ww... www.www.. wwwwwwww. WWW.WWW.. WW..WW... W...W....").outlined(),
  save: LIFEBUOY,
  collect: drawn(
    "...wyyY... ..ywyyYY.. ..BBBBdd.. ..yyyyYY.. ..BBBBdd.. ...yyYY... bbBbbBbbBb .d......d.",
  ).outlined(),
  pickup: drawn(
    "....ww.... ...wwww... ....WW.... .......... ...wyyY... ..BBBBdd.. 56yyyyYY65 .55665566.",
  ).outlined(),
  fire: drawn(`
    ....w....
    ..rrwrr..
    .r..w..r.
    .r.....r.
    www.y.www
    .r.....r.
    .r..w..r.
    ..rrwrr..
    ....w....
  `).outlined(),
  give: drawn(".wyY....... ywyYY...w.. BBBdd...ww. yyyYY.wwwww BBBdd...ww. .yYY....w..").outlined(),
  ping: drawn(
    "..lllll.. .lfffffl. lfffffwfl lffElwffl lfflwlffl lffElEffl lfrfffffl .lfffffl. ..lllll..",
  ).outlined(),
  close: CLOSED_SIGN,
  look: drawn(".gg...gg. .GG...GG. gGGGhgGGG gGGGhgGGG gGGG.gGGG cwcC.cwcC CccC.CccC").outlined(),
  drop: BARREL,
  end: drawn("bbbbbbb .cssss. ..csc.. ...s... ..csc.. .csssc. bbbbbbb").outlined(),
  point: drawn(`
    ..t.....
    ..t.....
    ..tTtT..
    t.tttttT
    tttttttT
    .ttttttT
    ..ttttT.
    ..wwwwW.
  `).outlined(),
  ready: drawn(".......l ......ll l....ll. ll..ll.. .llll... ..ll....").outlined(),
  back: drawn("..w..... .ww..... wwwwwww. .ww...ww ..w....W ......WW ..WWWWW.").outlined(),
  aid: drawn(
    "..WWW.... .WccwW... WccccwW.. WcchccW.. WchhhcW.. .WcccW... ..WWWbb.. ......bb. .......bb",
  ).outlined(),
};

export const TOOTH = drawn("wwwwW wwwwW .wwW. .wwW. ..W..");
