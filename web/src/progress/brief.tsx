import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchEarned } from "../api/progress";
import type { Table } from "../contract/table";
import { Button } from "../kit/button";
import { Dialog } from "../kit/dialog";
import { Icon } from "../kit/icon";
import { useLoaded } from "../kit/loading";
import { stopOf } from "../shell/seating";
import { Feats } from "./stars";
import "./brief.css";

function StopBrief({ game, id, over }: { game: string; id: string; over: boolean }): JSX.Element {
  const stop = useLoaded(() => fetchEarned(id), [id, over]).value?.stop;
  const [open, setOpen] = useState(false);
  // It has its height before its words come, so that the board does not move.
  if (!stop) return <div class="brief" />;
  return (
    <>
      <div class="brief">
        <button type="button" onClick={() => setOpen(true)}>
          <Icon name="map" />
          <span>
            <b>{stop.title}.</b> {stop.lesson}
          </span>
        </button>
        <Feats stop={stop} />
      </div>
      {open && (
        <Dialog title={`Stop ${stop.number}: ${stop.title}`} onClose={() => setOpen(false)}>
          <p>{stop.lesson}</p>
          <Feats stop={stop} />
          <p class="aside">Each star needs a win. With a hint or an undo, only the first counts.</p>
          <Button icon="map" href={`/${game}/quest?stop=${stop.id}`}>
            To the trail
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** At a stop of a quest, the idea that it teaches and the feats to try for. */
export function Brief<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const snapshot = table.snapshot.value;
  if (!stopOf(snapshot) || table.mine.length === 0) return null;
  return <StopBrief game={snapshot.game} id={snapshot.id} over={snapshot.outcome !== null} />;
}
