import type { JSX } from "preact";
import { Button } from "../../kit/button";
import { ProgressCount } from "../study";
import type { Walkthrough } from "./walkthrough";

/** The nodes for each position, up to the most that a shared server allows. */
const DEPTHS = [
  { nodes: 15_000, name: "Quick review" },
  { nodes: 100_000, name: "Deep review" },
  { nodes: 500_000, name: "Deepest review" },
];

/** How hard the engine looked, and the way to make it look harder. */
export function Depth({ walkthrough, nodes }: { walkthrough: Walkthrough; nodes: number }): JSX.Element {
  const deepening = walkthrough.deepening.value;
  const next = DEPTHS.find((depth) => depth.nodes > nodes);
  const press = (): void => void (deepening ? walkthrough.cancel() : next && walkthrough.deepen(next.nodes));
  return (
    <div class="review-depth">
      {deepening ? (
        <ProgressCount what="Moves" state="reviewed" {...deepening} />
      ) : (
        <p>
          <b>{DEPTHS.findLast((depth) => depth.nodes <= nodes)?.name}</b>
          <small>{nodes.toLocaleString("en")} positions a move</small>
        </p>
      )}
      {next && (
        // The second half of a double click would cancel the first.
        <Button icon={deepening ? "close" : "search"} onClick={async () => press()}>
          {deepening ? "Cancel" : "Go deeper"}
        </Button>
      )}
    </div>
  );
}
