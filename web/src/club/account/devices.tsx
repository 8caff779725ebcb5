import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type Code,
  createDeviceCode,
  createRecoveryKey,
  type Device,
  deleteDevice,
  fetchDevices,
} from "../../api/members";
import { Button } from "../../kit/button";
import { CopyField } from "../../kit/copy-field";
import { confirmFirst, Dialog } from "../../kit/dialog";
import { saveFile } from "../../kit/files";
import { Dots, Pending, useCurrent } from "../../kit/loading";
import { toast } from "../../kit/notices";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { sharedLink } from "../../shell/invitation";
import { startAfresh } from "../me";
import { longDate } from "./dates";
import { Drawing, type DrawingName } from "./drawings";
import { Handover, Ticket } from "./handover";

const LOOK_EVERY_MS = 1500;
/** Counted here, since this device's clock need not be the server's. */
const CODE_LIFE_MS = 10 * 60_000;

function kindOf({ label }: Device): DrawingName {
  if (/iPhone|iPad|Android/.test(label)) return "phone";
  return /^(Terminal|A program)/.test(label) ? "terminal" : "computer";
}

interface WaitingProps {
  code: Code;
  known: readonly Device[];
  onClose(): void;
}

/** Shows a code until a device has come by it, or it has run out. */
function Waiting({ code, known, onClose }: WaitingProps): JSX.Element {
  useEffect(() => {
    const began = Date.now();
    const looking = setInterval(async () => {
      const now = await fetchDevices().catch(() => undefined);
      const come = now?.devices.find(({ id }) => !known.some((device) => device.id === id));
      if (!come && Date.now() - began < CODE_LIFE_MS) return;
      clearInterval(looking);
      onClose();
      if (come) play(CHIME);
      toast(come ? `${come.label} is now yours.` : "The code has run out.");
    }, LOOK_EVERY_MS);
    return () => clearInterval(looking);
  }, [code]);
  return (
    <Dialog title="Add a device" onClose={onClose}>
      <Handover code={code.code} path="/club/device#code=" />
      <p>
        Scan it, or type it at <b>{sharedLink("/club/device").replace(/^\w+:\/\//, "")}</b>. It works once,
        within ten minutes <Dots />
      </p>
    </Dialog>
  );
}

function NewKey({ code, name, onClose }: { code: string; name: string; onClose(): void }): JSX.Element {
  const note = `The recovery key of ${name}:\n\n${code}\n\nType it at ${sharedLink("/club/device")}\n`;
  return (
    <Dialog title="Your recovery key" picture={<Drawing of="key" />} onClose={onClose}>
      <Ticket code={code} />
      <p>Keep it somewhere safe. It is shown only now, and anyone who has it can play as you.</p>
      <CopyField label="Recovery key" value={code} />
      <div class="buttons">
        <Button icon="download" onClick={() => saveFile(new File([note], "parlor-recovery-key.txt"))}>
          Save as a file
        </Button>
        <Button onClick={onClose}>I have kept it</Button>
      </div>
    </Dialog>
  );
}

/** The ways into an account: its devices, and its recovery key. */
export function WaysIn({ name }: { name: string }): JSX.Element {
  const loaded = useCurrent(fetchDevices);
  const [code, setCode] = useState<Code>();
  const [key, setKey] = useState<Code>();
  const onClose = (): void => {
    setCode(undefined);
    setKey(undefined);
    loaded.reload();
  };
  if (!loaded.value) return <Pending of={loaded} />;
  const { devices, key_made } = loaded.value;

  const remove = async (device: Device): Promise<void> => {
    const lastWayIn = devices.length === 1 && !key_made;
    const sure = await confirmFirst({
      title: device.this ? "Leave this device?" : `Remove ${device.label}?`,
      detail: lastWayIn
        ? "It is your only device and you have no recovery key, so only the host could let you back in."
        : "It is put out at once. Your games stay in your account.",
      verb: device.this ? "Leave" : "Remove",
    });
    if (!sure) return;
    await deleteDevice(device.id);
    if (device.this) startAfresh();
    else loaded.reload();
  };
  const makeKey = async (): Promise<void> => {
    const question = { title: "Make a new key?", detail: "The old one will stop working.", verb: "Make it" };
    if (!key_made || (await confirmFirst(question))) setKey(await createRecoveryKey());
  };
  return (
    <section class="panel" aria-label="Devices">
      <header class="account-heading">
        <h2>Devices</h2>
        <Button look="primary" icon="plus" onClick={async () => setCode(await createDeviceCode())}>
          Add a device
        </Button>
      </header>
      <ul class="account-rows">
        {devices.map((device) => (
          <li key={device.id}>
            <Drawing of={kindOf(device)} />
            <p>
              <b>{device.label}</b>
              <small>{device.this ? "This one" : `Last used on ${longDate(device.seen)}`}</small>
            </p>
            <Button
              look="quiet"
              icon="trash"
              label={`Remove ${device.label}`}
              onClick={() => remove(device)}
            />
          </li>
        ))}
        <li>
          <Drawing of="key" />
          <p>
            <b>Recovery key</b>
            <small>
              {key_made
                ? `Made on ${longDate(key_made)}`
                : "None yet. It lets you back in if a device is lost."}
            </small>
          </p>
          <Button onClick={makeKey}>{key_made ? "Replace" : "Make one"}</Button>
        </li>
      </ul>
      {code && <Waiting code={code} known={devices} onClose={onClose} />}
      {key && <NewKey code={key.code} name={name} onClose={onClose} />}
    </section>
  );
}
