import type { JSX } from "preact";
import { hasCode } from "../../api/request";
import { type Loaded, Pending } from "../../kit/loading";
import { MembersOnly } from "../join";

/** Stands in for what has not loaded. Whoever a closed club keeps out is shown the way in. */
export function Withheld({ of }: { of: Loaded<unknown> }): JSX.Element {
  if (!hasCode(of.error, "club_closed", "suspended")) return <Pending of={of} />;
  return (
    <div class="column">
      <MembersOnly why="This club is for those whom the host invites.">{null}</MembersOnly>
    </div>
  );
}
