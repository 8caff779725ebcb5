import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addDevice } from "../../api/members";
import { keep } from "../../kit/browser-storage";
import { Button } from "../../kit/button";
import { Page, PageBar } from "../../shell/page";
import { address } from "../../shell/router";
import { useAttempt } from "../attempt";
import { me, standing, startAfresh } from "../me";
import { Drawing } from "./drawings";
import "../naming-form.css";
import "./account.css";

function whatBecomesOfThisDevice(): string {
  if (me.value) return `This device will stop being ${me.value.name}’s.`;
  if (standing.value.host)
    return "The host’s games stay on the server, and this device will stop showing them.";
  return "Whatever you have played here comes with you. Use only a code that is your own.";
}

/** Where a code is typed. A link fills it in, but a press spends it: a link could be anybody's. */
export function DevicePage(): JSX.Element {
  const linked = new URLSearchParams(address.value.hash.slice(1)).get("code") ?? "";
  const [code, setCode] = useState(linked);
  useEffect(() => setCode(linked), [linked]);
  const { refusal, submit } = useAttempt(async () => {
    await addDevice(code);
    keep("arrived", true);
    startAfresh();
  });
  return (
    <Page title="Use this device too">
      <PageBar title="Use this device too" />
      <div class="column">
        <form class="panel join-panel" onSubmit={submit}>
          <div class="devices-picture">
            <Drawing of="computer" />
            <Drawing of="key" />
            <Drawing of="phone" />
          </div>
          {!linked && (
            <p>
              On a device that is already yours, open your account and choose <b>Add a device</b>. A recovery
              key, or a code from the host, works here too.
            </p>
          )}
          <label>
            <span class="field-name">Code</span>
            <input
              class="text-field code-field"
              placeholder="XXXX-XXXX-XXXX-XXXX"
              autocomplete="one-time-code"
              autocapitalize="characters"
              spellcheck={false}
              maxLength={60}
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
            />
          </label>
          <p class="refusal" role="alert">
            {refusal}
          </p>
          <Button look="primary" submit disabled={code.trim() === ""}>
            Use this device
          </Button>
          <p class="aside">{whatBecomesOfThisDevice()}</p>
        </form>
      </div>
    </Page>
  );
}
