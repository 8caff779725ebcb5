import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchReview, type Review } from "../../api/coach";
import { explain } from "../../api/request";
import { useLoaded } from "../../kit/loading";
import { isSlip, VERDICTS } from "../review/verdicts";
import { ProgressCount } from "../study";
import type { Notebook } from "./notebook";
import { judgementOf, tidy } from "./notes";
import { amended, childOf, grown, nodeAt, START, type Tree } from "./tree";

/** Marks each slip after so many plies, says why, and puts the better move beside it. It overwrites nothing. */
function withReview(original: Tree, { moves }: Review, since: number): Tree {
  let [tree, from] = [original, START];
  for (const judged of moves) {
    const [played, better] = [childOf(from, judged.move), childOf(from, judged.best)];
    from = played;
    if (judged.ply <= since || !isSlip(judged) || !tree.has(played)) continue;
    const slip = nodeAt(tree, played);
    const marks = judgementOf(slip) ? slip.marks : [VERDICTS[judged.verdict].sign, ...slip.marks];
    tree = amended(grown(tree, better), played, {
      marks,
      words: tidy(`${slip.words} ${judged.reason ?? ""}`),
    });
  }
  return tree;
}

/** Writes a game's review into its tree, and meanwhile shows how that is getting on. */
export function Reviewing({ notebook, game }: { notebook: Notebook; game: string }): JSX.Element | null {
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const { value: finished, error } = useLoaded(
    async (stale) => {
      const review = await fetchReview(game, stale, (done, total) => setProgress({ done, total }));
      const tree = withReview(notebook.tree, review, notebook.reviewed);
      notebook.reviewed = review.moves.length;
      if (tree !== notebook.tree) notebook.change({ tree });
      return true;
    },
    [notebook],
  );
  if (error !== undefined) return <p class="aside">There is no review. {explain(error)}</p>;
  return progress && !finished ? <ProgressCount what="Moves" state="reviewed" {...progress} /> : null;
}
