import type { JSX } from "preact";
import { Page, PageBar } from "../page";
import { EmptyRoom } from "./empty-room";

/** The static site's page for whatever needs other people. */
export function NeedsServer(): JSX.Element {
  return (
    <Page title="Friends and the club">
      <PageBar title="Friends and the club" />
      <div class="column">
        <EmptyRoom>
          This Parlor lives in your browser, so nobody else can come in. Two can still share this screen.
        </EmptyRoom>
        <section class="panel">
          <h2>They need a server</h2>
          <p>
            For friends far away, challenges and tournaments, one of you runs Parlor on a computer with{" "}
            <code>parlor serve --share</code> and sends the others its link.
          </p>
          <p>
            Your games and progress can come too: save them as one file in <a href="/settings">Settings</a>,
            and import it there.
          </p>
        </section>
      </div>
    </Page>
  );
}
