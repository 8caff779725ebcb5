import type { JSX } from "preact";
import { CopyField } from "../../kit/copy-field";
import { catalog } from "../../shell/catalog";
import { sharedLink } from "../../shell/invitation";
import { QRCode } from "../../shell/qr-code";
import "./account.css";

/** A code in large letters, in groups that never break. */
export function Ticket({ code }: { code: string }): JSX.Element {
  return (
    <p class="ticket" translate={false}>
      {code.split(/(?<=-)/).map((group, place) => (
        <span key={place}>{group}</span>
      ))}
    </p>
  );
}

/** A code to scan, type or send. The link has it in its fragment, which reaches no log. */
export function Handover({ code, path }: { code: string; path: string }): JSX.Element {
  const link = sharedLink(path + code);
  return (
    <>
      <div class="handover" tabIndex={-1} autofocus data-landing>
        {catalog.value.share_url ? (
          <QRCode link={link} alt="The link as a QR code" />
        ) : (
          <p class="aside">
            Sharing is off, so only this computer can use it. To let others in, run{" "}
            <code>parlor serve --share</code>
          </p>
        )}
        <Ticket code={code} />
      </div>
      <CopyField label="Link" value={link} />
    </>
  );
}
