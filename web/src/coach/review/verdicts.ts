import type { Judgement } from "../../api/coach";

type Verdict = Judgement["verdict"];

/** Each verdict's sign, and how it ends the sentence "b6 is …". */
export const VERDICTS: Readonly<Record<Verdict, { sign: string; phrase: string }>> = {
  best: { sign: "", phrase: "the best move" },
  good: { sign: "", phrase: "a good move" },
  inaccuracy: { sign: "?!", phrase: "an inaccuracy" },
  mistake: { sign: "?", phrase: "a mistake" },
  blunder: { sign: "??", phrase: "a blunder" },
};

/** The verdicts that come with a better move, the mildest first. */
export const SLIPS: readonly Verdict[] = ["inaccuracy", "mistake", "blunder"];

export function isSlip({ verdict }: Pick<Judgement, "verdict">): boolean {
  return SLIPS.includes(verdict);
}
