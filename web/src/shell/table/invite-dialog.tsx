import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { CopyField } from "../../kit/copy-field";
import { Dialog } from "../../kit/dialog";
import { Dots } from "../../kit/loading";
import { toast } from "../../kit/notices";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { invitationLink } from "../invitation";
import { teamOf } from "../team";
import { CancelButton, InviteMeans } from "./invite-means";
import { RollCall } from "./roll-call";
import "./invite-dialog.css";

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
  return (
    <Dialog title="Invite a friend" class="invite">
      {/* With the focus here, the link shows from its start. */}
      <div class="invite-means" tabIndex={-1} autofocus>
        <InviteMeans table={table} link={link} />
      </div>
      <CopyField label="Invitation link" value={link} />
      <p>
        Play starts when they open it <Dots />
      </p>
      <div class="buttons">
        <CancelButton table={table} />
        <Button href="/">Later</Button>
      </div>
    </Dialog>
  );
}

/** Shows the host the link to hand out, until the friend has come. */
export function InviteDialog<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const view = table.snapshot.value;
  if (!view.waiting || table.mine.length === 0) return null;
  if (teamOf(view).length > 0) return <RollCall table={table} />;
  return table.seating.invite ? <Invitation table={table} /> : null;
}
