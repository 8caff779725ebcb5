import { drawn, Picture } from "./picture";

export type Loop = readonly [Picture, Picture];

/** Two frames of something that rides the swell, with foam at its waterline. */
export function afloat(first: Picture, second = first): Loop {
  const frame = (picture: Picture, dip: number): Picture => {
    const waterline = picture.height - 1;
    return new Picture(picture.width + 2, picture.height + 1)
      .stamp(picture, 1, dip)
      .paint((x, y) => y >= waterline && x > 0 && x <= picture.width && "1", "k")
      .paint((x, y) => y === waterline && ((x + 2 * dip) % 5 === 0 ? "6" : "w"));
  };
  return [frame(first, 0), frame(second, 1)];
}

export const TRAWLER = drawn(`
  ......dyy........
  ......dyyy.......
  ......d..........
  ...RrrrrrrR......
  ....wwwwww.......
  ....wCcwCc....gWw
  .rr.wCCwCC..hGg..
  .tt.wwwwww...h...
  .nn.WWWWWW..bbbbb
  bbbbbbbbbbbbrrrrr
  rrrrrrrrrrrrrwrR.
  RrrwrrwrrwrrrrR..
  .RRRRRRRRRRRRR...
`).outlined();

export const LAUNCH = drawn(`
  .WgW............
  ..g...ooo.......
  ..g..oott.......
  ..g...ttt.c.....
  hhg..yyyy.Ccc...
  hhwwwwwwwwwwwwww
  .hvvvvvvvvvvvvw.
  .hwwwwwwwwwwwW..
  ..WWWWWWWWWWW...
`).outlined();

const CHIEF = drawn(`
  ..nnnn..
  .nnyynn.
  .kkkkkkk
  ..uuuu..
  ..ukuk..
  ..uUUu..
  .ccnccc.
  cccncycc
  ucccccCu
  .dddydd.
  .nn..nn.
  .nn..nn.
  .kk..kk.
`);

/** The crew as they stand on the map, facing east. */
export const FIGURES = {
  quint: afloat(TRAWLER),
  hooper: afloat(LAUNCH),
  brody: [
    CHIEF.outlined().outlined("w"),
    CHIEF.copy().box(0, 7, 1, 2, ".").box(0, 5, 1, 2, "c").dot(0, 4, "u").outlined().outlined("w"),
  ] as Loop,
};

export const BARREL = drawn(`
  .wyyY.
  ywyyYY
  BBBBdd
  ywyyYY
  yyyyYY
  BBBBdd
  .yyYY.
`).outlined();

export const FLOATING_BARREL = afloat(
  drawn("...Wrr. ...Wrrr ...W... .wyyyY. ywyyyYY BBBBBdd ywyyyYY yyyyyYY BBBBBdd").outlined(),
);

const TREADING = drawn("..ddd.. t.ttt.. t.ktk.. .TtttTt").outlined("2");
const WAVING = drawn("..ddd.. ..ttt.t ..ktk.t tTtttT.").outlined("2");

function swimmer(hairAndSkin: string): Loop {
  const [first, second] = [TREADING, WAVING].map((pose) => pose.recoloured("dtT", hairAndSkin));
  const ripple = (pose = TREADING, dip = 0): Picture =>
    new Picture(9, 7)
      .stamp(pose, 0, dip)
      .box(0, 5, 9, 2, ".")
      .box(1 - dip, 5, 7 + 2 * dip, 1, "w")
      .box(2, 6, 5, 1, "4");
  return [ripple(first), ripple(second, 1)];
}

export const SWIMMERS = [swimmer("rtT"), swimmer("yuU"), swimmer("BtT"), swimmer("pTu")] as const;

export const FIN = drawn(`
  gWg.......
  .GgWg.....
  .hGggW....
  ..hGggW...
  ..hGGggW..
  ..hGGGggg.
  .hhGGGGggg
  hhhGGGGGGg
`).outlined();

export const SWIMMING_FIN = afloat(FIN.outlined("w"));

/** The shark's head, coming up from below. */
export const BITE = drawn(`
  ......gg
  ....gggg
  ...Ggggg
  ..GkwggW
  ..GGWwww
  .GGWwmwm
  .GWwmmwm
  .GWmmmmm
  GGWmmmRR
  GGWmmRrr
  GGWwmwRw
  GGWWwwww
  hGGWWwww
`)
  .mirrored()
  .outlined();

export const SPLASH = drawn(`
  ...w...6
  w...w..w
  .6..6w.w
  ..w..w6w
  6.ww.ww6
  .w6ww6w6
  ..w66666
  ...wwwww
`).mirrored();

export const FOAM = drawn(".ww.6. w66ww6 .6w.w.");

export const LIFEBUOY = drawn(`
  ..wrrw..
  .wwrrww.
  ww....ww
  rr....rr
  RR....RR
  Ww....wW
  .WWRRWW.
  ..WRRW..
`).outlined();

export const CLOSED_SIGN = drawn(`
  ..rrrrr..
  .rrrrrrr.
  rrrrrrrrr
  rwwwwwwwr
  rwwwwwwwR
  rrrrrrrRR
  .rrrrrRR.
  ..RRRRR..
  ....W....
  ....g....
`).outlined();

export const ALARM = drawn("rr rr rr rR .. rr").outlined("w").outlined();

export const BITTEN_RING = drawn("..ppw... .pwpp... pp...... ww.....p pp....pp .ppwwpp. ..pwwp..").outlined();

export const RETICLE = drawn("...y... ...y... ....... yy.r.yy ....... ...y... ...y...").outlined();

export const POINTER = drawn("wyyyy .yyY. ..Y..").outlined();

export const RIPPLE = new Picture(21, 21).oval(10.5, 10.5, 10.5, 10.5, "w").oval(10.5, 10.5, 9.4, 9.4, ".");

/** A swimmer close up, in a rubber ring. */
export const BATHER = drawn(`
  ....yyyy.....
  t..yyyyyy...t
  t..ytttty...t
  .t..kttk...t.
  ..t.tmmt..t..
  ...ttttttt...
  .ppwwTTTppww.
  pppwwpppppwwp
  .RppWWpppWWR.
`).outlined();
