import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchRecord } from "../../api/games";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { CopyField } from "../../kit/copy-field";
import { Dialog } from "../../kit/dialog";
import { saveFile } from "../../kit/files";
import { sourcePath } from "../analysis-link";
import { catalog } from "../catalog";
import { useGif } from "../gif/gif-dialog";
import { watchLink } from "../invitation";
import { inClub } from "../players";
import { VolumeSliders } from "../volume-sliders";
import { MoveList } from "./move-list";
import { SeatName } from "./seat-name";
import "./menu.css";

/** What is wanted too seldom for a button of its own. */
export function Menu<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { id, outcome, history } = table.snapshot.value;
  const gif = useGif(table.snapshot.value);
  // The engine helps nobody against a friend.
  const analysable = !table.info.secrets && (outcome || !table.amongFriends);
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
            {analysable && (
              <Button
                icon="search"
                href={sourcePath(
                  table.game.name,
                  { kind: "game", id },
                  history.slice(0, table.history.at.value),
                )}
              >
                Analysis
              </Button>
            )}
            <Button icon="download" onClick={() => fetchRecord(id, table.token).then(saveFile)}>
              Export
            </Button>
            {outcome && gif.open && (
              <Button icon="film" onClick={gif.open}>
                Save as a GIF
              </Button>
            )}
            <Button icon="settings" href={`/settings?table=${id}`}>
              Settings
            </Button>
          </div>
          <VolumeSliders />
          {table.amongFriends && table.mine.length === 1 && !inClub(table.snapshot.value) && (
            <SeatName table={table} />
          )}
          {catalog.value.share_url && (
            <div>
              <span class="field-name">A link to watch by</span>
              <CopyField label="A link to watch by" value={watchLink(id)} />
            </div>
          )}
          <MoveList table={table} onChosen={() => setOpen(false)} />
        </Dialog>
      )}
      {gif.dialog}
    </>
  );
}
