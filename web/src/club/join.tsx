import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { address } from "../shell/router";
import { playerName } from "../shell/settings";
import { me, standing, takeName } from "./me";
import { NamingForm } from "./naming-form";

/** Makes a guest a member, where they stand. `why` says what they would gain here. */
export function JoinForm({ why }: { why?: string }): JSX.Element {
  const linked = new URLSearchParams(address.value.hash.slice(1)).get("invitation");
  const [typed, setTyped] = useState("");
  const { closed, host } = standing.value;
  return (
    <section class="panel join-panel" aria-label="Take a name">
      <h2>Take a name</h2>
      <p class="aside">{why} No e-mail, no password, and all that you have played comes with you.</p>
      <NamingForm
        from={{ name: playerName.peek() }}
        verb="Join the club"
        onSubmit={(naming) => takeName({ ...naming, invitation: linked ?? typed })}
      >
        {closed && !host && !linked && (
          <label>
            <span class="field-name">Invitation from the host</span>
            <input
              class="text-field"
              autocomplete="off"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        )}
      </NamingForm>
      <p class="aside">
        Already a member? <a href="/club/device">Use this device too</a>.
      </p>
    </section>
  );
}

/** Its children, for a member in good standing. Anyone else is told what they lack. */
export function MembersOnly({ why, children }: { why?: string; children?: ComponentChildren }): JSX.Element {
  if (!standing.value.club)
    return <p class="panel">The club needs a server, and this Parlor runs in your browser alone.</p>;
  if (!me.value) return <JoinForm why={why} />;
  if (me.value.suspended)
    return (
      <p class="panel">
        The host has suspended you from the club. You can still play, and <a href="/club/me">your account</a>{" "}
        is still yours.
      </p>
    );
  return <>{children}</>;
}
