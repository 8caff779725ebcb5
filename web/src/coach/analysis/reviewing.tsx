import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchReview } from "../../api/coach";
import { explain } from "../../api/request";
import { useLoaded } from "../../kit/loading";
import { ProgressCount } from "../study";
import type { Notebook } from "./notebook";
import { withReview } from "./slips";

/** Writes a game's review into its tree, and meanwhile shows how that is getting on. */
export function Reviewing({ notebook, game }: { notebook: Notebook; game: string }): JSX.Element | null {
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const { value: finished, error } = useLoaded(
    async (stale) => {
      const review = await fetchReview(game, stale, (done, total) => setProgress({ done, total }));
      const { tree, slips } = withReview(notebook.tree, review.moves, notebook.slips);
      notebook.slips = slips;
      if (tree !== notebook.tree) notebook.change({ tree });
      return true;
    },
    [notebook],
  );
  if (error !== undefined) return <p class="aside">There is no review. {explain(error)}</p>;
  return progress && !finished ? <ProgressCount what="Moves" state="reviewed" {...progress} /> : null;
}
