import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../kit/button";
import { CopyField } from "../kit/copy-field";
import { Dialog } from "../kit/dialog";
import { catalog } from "../shell/catalog";
import { sharedLink } from "../shell/invitation";
import { QRCode } from "../shell/qr-code";
import { standing } from "./me";

/** The way to bring others to the club. To a closed one, only the host can. */
export function BringOthers(): JSX.Element | null {
  const [showing, setShowing] = useState(false);
  const { closed, host } = standing.value;
  if (!catalog.value.share_url || (closed && !host)) return null;
  const link = sharedLink("/club/join");
  return (
    <>
      <Button icon="link" {...(closed ? { href: "/club/host" } : { onClick: () => setShowing(true) })}>
        Invite
      </Button>
      {showing && (
        <Dialog title="Invite others" onClose={() => setShowing(false)}>
          <QRCode link={link} alt="The link as a QR code" />
          <CopyField label="Link" value={link} />
          <p>Whoever scans or opens this can take a name, and join the club.</p>
        </Dialog>
      )}
    </>
  );
}
