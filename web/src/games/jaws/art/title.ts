import { drawn, type Picture } from "./picture";

const LETTERS = drawn(`
  ..rrrrr...rrrr...rr.....rr..rrrrrr
  ....rrr..rrrrrr..rr.....rr.rrrrrrr
  ....rrr.rrr..rrr.rr..r..rr.rrr....
  ....rrr.rrr..rrr.rr.rrr.rr.rrrrrr.
  ....rrr.rrrrrrrr.rrrrrrrrr..rrrrrr
  rr..rrr.rrrrrrrr.rrrrrrrrr.....rrr
  rrrrrrr.rrr..rrr.rrrr.rrrr.rrrrrrr
  .rrrrr..rrr..rrr.rrr...rrr.rrrrrr.
`).scaled(2);

/** The name of the game in seaside-poster letters, fading to red and with a bite out of the S. */
export const TITLE: Picture = LETTERS.paint((x, y) => {
  const wave = 9 + Math.round(Math.sin(x / 3));
  return y > wave ? (y > 13 ? "R" : "r") : y === wave ? "o" : y < 3 ? "s" : "y";
}, "r")
  .oval(67, 0, 3, 3, ".")
  .oval(63, -1, 2.5, 2.5, ".")
  .outlined();
