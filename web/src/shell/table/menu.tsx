import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/button";
import { CopyField } from "../../kit/copy-field";
import { Dialog } from "../../kit/dialog";
import { catalog } from "../catalog";
import { VolumeSliders } from "../volume-sliders";
import { watchLink } from "./invite-dialog";
import type { Table } from "./table";

/** What is wanted too seldom for a button of its own. */
export function Menu<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { id, history } = table.snapshot.value;
  return (
    <>
      <Button look="quiet" icon="menu" label="Menu" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={table.info.title} class="table-menu" onClose={() => setOpen(false)}>
          <div class="buttons">
            <Button icon="plus" href={`/${table.game.name}`}>
              Start screen
            </Button>
            <Button icon="book" href={`/${table.game.name}/rules`}>
              Rules
            </Button>
            <Button icon="download" href={`/api/games/${id}/record`} download>
              Export
            </Button>
          </div>
          <VolumeSliders />
          {catalog.value.share_url && (
            <div>
              <span class="field-name">A link to watch by</span>
              <CopyField label="A link to watch by" value={watchLink(id)} />
            </div>
          )}
          {history.length > 0 && (
            <div>
              <span class="field-name">Moves</span>
              <textarea class="text-field" readOnly rows={3} aria-label="Moves" value={history.join(", ")} />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
