import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Page, PageBar } from "../shell/page";
import { navigate } from "../shell/router";
import { MembersOnly } from "./join";
import { me } from "./me";

/** Where an invitation leads. A member goes straight on. */
export function JoinPage(): JSX.Element {
  const joined = me.value !== undefined;
  useEffect(() => {
    if (joined) navigate("/club", "replace");
  }, [joined]);
  return (
    <Page title="Join the club">
      <PageBar title="Join the club" />
      <div class="column">
        <MembersOnly />
      </div>
    </Page>
  );
}
