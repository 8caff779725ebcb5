import type { JSX } from "preact";
import { hasCode } from "../api/request";
import { type Loaded, Pending } from "../kit/loading";
import { MembersOnly } from "./join";
import { standing } from "./me";

/** Stands in for what has not loaded. Whoever the club keeps out is told why, and shown the way in. */
export function Withheld({ of }: { of: Loaded<unknown> }): JSX.Element {
  if (standing.value.club && !hasCode(of.error, "club_closed", "suspended")) return <Pending of={of} />;
  return (
    <div class="column">
      <MembersOnly why="This club is for those whom the host invites." />
    </div>
  );
}
