import type { Judgement } from "../../api/coach";
import { isSlip, VERDICTS } from "../review/verdicts";
import { judgementOf, tidy, writeComment } from "./notes";
import { amended, childOf, grown, nodeAt, type Path, pruned, START, siblingsOf, type Tree } from "./tree";

/** What a review says of a bad move. */
interface Slip {
  played: Path;
  better: Path;
  sign: string;
  reason: string;
}

/** A slip that has been written into a tree, and the parts of it that the tree did not have already. */
export interface WrittenSlip extends Slip {
  added: { better: boolean; sign: boolean; reason: boolean };
}

function slipsIn(moves: readonly Judgement[]): Slip[] {
  let played = START;
  return moves.flatMap((judged) => {
    const better = childOf(played, judged.best);
    played = childOf(played, judged.move);
    if (!isSlip(judged)) return [];
    return { played, better, sign: VERDICTS[judged.verdict].sign, reason: tidy(judged.reason ?? "") };
  });
}

function same(a: Slip, b: Slip): boolean {
  return a.played === b.played && a.better === b.better && a.sign === b.sign && a.reason === b.reason;
}

/** Whether a move is a variation that nobody has gone on with, or said anything of. */
function isUntouched(tree: Tree, path: Path): boolean {
  const node = nodeAt(tree, path);
  const bare = node.next.length === 0 && node.marks.length === 0 && !node.before && !writeComment(node);
  return bare && siblingsOf(tree, path).indexOf(path) > 0;
}

function without(tree: Tree, { played, better, sign, reason, added }: WrittenSlip): Tree {
  const { marks, words } = nodeAt(tree, played);
  return amended(added.better && isUntouched(tree, better) ? pruned(tree, better) : tree, played, {
    marks: added.sign ? marks.filter((mark) => mark !== sign) : marks,
    words: added.reason ? tidy(words.replace(reason, "")) : words,
  });
}

/**
 * Marks each slip, says why, and puts the better move beside it. What an earlier review wrote goes
 * where this one disagrees. What a person has written or deleted stays so.
 */
export function withReview(
  original: Tree,
  moves: readonly Judgement[],
  earlier: readonly WrittenSlip[],
): { tree: Tree; slips: WrittenSlip[] } {
  const found = slipsIn(moves);
  const slips = earlier.filter((old) => found.some((slip) => same(slip, old)));
  let tree = earlier.filter((old) => !slips.includes(old)).reduce(without, original);
  for (const slip of found) {
    const { played, better, sign, reason } = slip;
    if (!tree.has(played) || slips.some((old) => same(slip, old))) continue;
    const node = nodeAt(tree, played);
    const added = {
      better: !tree.has(better),
      sign: !judgementOf(node),
      reason: !node.words.includes(reason),
    };
    tree = amended(grown(tree, better), played, {
      marks: added.sign ? [sign, ...node.marks] : node.marks,
      words: added.reason ? tidy(`${node.words} ${reason}`) : node.words,
    });
    slips.push({ ...slip, added });
  }
  return { tree, slips };
}
