import type { JSX } from "preact";
import { isGameGone } from "../api/request";
import { type Loaded, Pending } from "../kit/loading";
import { Page } from "./page";
import { GameGone } from "./pages/not-found";

/** The whole window, for a page that is on its way or could not come. */
export function PendingPage({ of }: { of: Loaded<unknown> }): JSX.Element {
  if (isGameGone(of.error)) return <GameGone />;
  return (
    <Page>
      <h1 class="unseen">Parlor</h1>
      <Pending of={of} />
    </Page>
  );
}
