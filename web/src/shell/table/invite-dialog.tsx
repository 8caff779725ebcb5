import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { deleteGame } from "../../api/games";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { CopyField } from "../../kit/copy-field";
import { Dialog } from "../../kit/dialog";
import { Dots } from "../../kit/loading";
import { toast, toastError } from "../../kit/notices";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { catalog, loadCatalog } from "../catalog";
import { invitationLink } from "../invitation";
import { QRCode } from "../qr-code";
import { navigate } from "../router";
import "./invite-dialog.css";

function HowToShare(): JSX.Element {
  return (
    <div class="how-to-share">
      <p>Sharing is off, so only this computer can open the link. To let a friend in, stop Parlor and run</p>
      <code>parlor serve --share</code>
      <p>
        for your own network, or add <code>--public-url</code> behind a proxy. This game will be waiting.
      </p>
    </div>
  );
}

function Invitation<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const { id, invite = "" } = table.seating;
  const link = invitationLink(id, invite);
  useEffect(
    () => () => {
      if (table.snapshot.peek().waiting) return;
      play(CHIME);
      toast("Your friend is here.");
    },
    [table],
  );
  const online = table.online.value;
  useEffect(() => {
    // Parlor may have been started again to turn sharing on.
    if (online) loadCatalog().catch(toastError);
  }, [online]);
  const cancel = (): Promise<void> => deleteGame(id).then(() => navigate(`/${table.game.name}`, "replace"));
  return (
    <Dialog title="Invite a friend" class="invite">
      {/* With the focus here, the link shows from its start. */}
      <div class="invite-means" tabIndex={-1} autofocus>
        {catalog.value.share_url ? <QRCode link={link} alt="The invitation as a QR code" /> : <HowToShare />}
      </div>
      <CopyField label="Invitation link" value={link} />
      <p>
        Play starts when they open it <Dots />
      </p>
      <div class="buttons">
        <Button onClick={cancel}>Cancel the game</Button>
        <Button href="/">Later</Button>
      </div>
    </Dialog>
  );
}

/** Shows the host the link to hand out, until the friend has come. */
export function InviteDialog<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  return table.snapshot.value.waiting && table.seating.invite ? <Invitation table={table} /> : null;
}
