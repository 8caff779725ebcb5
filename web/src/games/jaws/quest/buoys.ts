import { cycled, Picture } from "../art/picture";
import {
  BARREL,
  BITE,
  BITTEN_RING,
  CLOSED_SIGN,
  FIGURES,
  FIN,
  FLOATING_BARREL,
  LIFEBUOY,
  RETICLE,
  SWIMMERS,
} from "../art/pieces";
import { LIGHTHOUSE, PALM, UMBRELLA } from "../art/scenery";
import { CAMERA, RED_FLAG, RESTING_GULL, RIDDLE } from "../art/season";

const [TRAWLER, LAUNCH, CHIEF] = [FIGURES.quint[0], FIGURES.hooper[0], FIGURES.brody[0]];

/** What floats in each stop's ring. */
// biome-ignore format: a chapter a line
const SIGHTS = [
  BITTEN_RING, FLOATING_BARREL[0], SWIMMERS[0][0], LAUNCH, FIN, CLOSED_SIGN,
  RED_FLAG[0], RETICLE, FIN.flipped(), BARREL, UMBRELLA, LIFEBUOY,
  RIDDLE, PALM, FLOATING_BARREL[0], RESTING_GULL[0], CHIEF, FIN,
  CAMERA[0], SWIMMERS[1][0], TRAWLER, LIGHTHOUSE, FIN.flipped(), BITE,
] as const;

const MIDDLE = 13;

/** A stop on the coast: a life ring, which turns to gold when it is won. */
export function buoy(index: number, won: boolean): Picture {
  const [stripe, ground] = won ? ["yY", "wy"] : ["rR", "wW"];
  const ring = new Picture(2 * MIDDLE, 2 * MIDDLE).paint((column, row) => {
    const [x, y] = [column + 0.5 - MIDDLE, row + 0.5 - MIDDLE];
    const out = Math.hypot(x, y);
    if (out > 13) return false;
    if (out < 8.5) return y < -5 ? "4" : "5";
    if (out > 12 || out < 9.3) return "k";
    const inks = Math.abs(Math.abs(x) - Math.abs(y)) < 5.5 ? stripe : ground;
    return inks[out > 11 && x + y > 0 ? 1 : 0];
  });
  return ring.place(cycled(SIGHTS, index), MIDDLE, MIDDLE);
}
