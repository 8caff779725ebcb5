import type { JSX } from "preact";
import { type Loaded, Pending } from "../kit/loading";
import { Page } from "./page";

/** The whole window, for a page that is on its way or could not come. */
export function PendingPage({ of }: { of: Loaded<unknown> }): JSX.Element {
  return (
    <Page>
      <h1 class="unseen">Parlor</h1>
      <Pending of={of} />
    </Page>
  );
}
