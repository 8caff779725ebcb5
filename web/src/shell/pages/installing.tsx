import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ALONE } from "../../api/build";
import { Button } from "../../kit/button";
import { useLoaded } from "../../kit/loading";
import { installOffer } from "../install";

async function describeFiles(): Promise<string> {
  if (!navigator.serviceWorker)
    return "At this address, or in this browser, Parlor needs the network to open.";
  const kept = await navigator.serviceWorker.getRegistration();
  if (!kept?.active) return "Parlor needs the network until all its files have come.";
  return kept.waiting
    ? "A newer Parlor has come, and starts once this one’s tabs are closed."
    : "Parlor is on this device, and works with the network off.";
}

/** Says whether the static site has all its files. */
function Files(): JSX.Element {
  const { value, reload } = useLoaded(describeFiles, []);
  useEffect(() => void navigator.serviceWorker?.ready.then(reload), []);
  return <p>{value}</p>;
}

/** The settings page's way to install Parlor as an app. */
export function Installing(): JSX.Element | null {
  const offer = installOffer.value;
  if (!ALONE && !offer) return null;
  const accept = (): Promise<unknown> | undefined => {
    // An offer works once.
    installOffer.value = undefined;
    return offer?.prompt?.();
  };
  return (
    <section class="panel">
      <h2>As an app</h2>
      {ALONE && <Files />}
      {offer ? (
        <Button icon="download" onClick={accept}>
          Install Parlor
        </Button>
      ) : (
        !matchMedia("(display-mode: standalone)").matches && (
          <p class="aside">To install it, choose “Add to Home Screen” or “Install” in your browser’s menu.</p>
        )
      )}
    </section>
  );
}
