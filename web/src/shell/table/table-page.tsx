import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { isSeat, type Update } from "../../api/types";
import type { Box } from "../../contract/box";
import { useLoaded } from "../../kit/loading";
import { boxNamed, openBox, useBoxes } from "../boxes";
import { Page } from "../page";
import { GameGone } from "../pages/not-found";
import { PendingPage } from "../pending-page";
import { askForSeatsAgain, takeSeats } from "../seating";
import { useTurnSign, useWakeLock } from "./attention";
import { Curtain } from "./curtain";
import { InviteDialog } from "./invite-dialog";
import { Line } from "./line";
import { LiveTable } from "./live-table";
import { Stakes } from "./stakes";

/** Takes the viewer's seats and follows the table until the signal aborts. */
async function join(
  id: string,
  boxes: readonly Box[],
  leaving: AbortSignal,
  onGone: () => void,
): Promise<LiveTable> {
  const seating = await takeSeats(id);
  leaving.throwIfAborted();
  return new Promise((resolve, reject) => {
    let table: Promise<LiveTable> | undefined;
    const onUpdate = (update: Update): void => {
      if (tokens.length > 0 && !isSeat(update.view.seat)) {
        line.close();
        askForSeatsAgain(id);
        return;
      }
      if (table) {
        void table.then((opened) => opened.receive(update));
        return;
      }
      table = openBox(boxNamed(boxes, update.view.game)).then(
        (game) => new LiveTable(game, seating, update, line.online),
      );
      table.then(resolve, reject);
    };
    const tokens = seating.tokens.filter((token) => token !== null);
    const line: Line<unknown> = new Line(id, { tokens, previews: true }, onUpdate, onGone);
    leaving.addEventListener("abort", () => line.close());
  });
}

function SeatedPage({ table }: { table: LiveTable }): JSX.Element {
  const { game } = table;
  useEffect(() => () => table.leave(), [table]);
  const title = useTurnSign(table);
  useWakeLock(table);
  const stakes = useContext(Stakes);
  return (
    <Page title={title} theme={game.name} class="table-page">
      {table.curtained.value ? <Curtain table={table} /> : <game.TableLayout table={table} />}
      {stakes && <stakes.Brief table={table} />}
      <InviteDialog table={table} />
    </Page>
  );
}

export function TablePage({ id }: { id: string }): JSX.Element {
  const gone = useSignal(false);
  const onGone = (): void => {
    gone.value = true;
  };
  const boxes = useBoxes();
  const seated = useLoaded((leaving) => join(id, boxes, leaving, onGone), []);
  useEffect(() => {
    // An invitation pasted over this page's own address changes only the fragment, which loads nothing.
    const reload = (): void => location.reload();
    window.addEventListener("hashchange", reload);
    return () => window.removeEventListener("hashchange", reload);
  }, []);
  if (gone.value) return <GameGone />;
  if (seated.value) return <SeatedPage table={seated.value} />;
  return <PendingPage of={{ error: seated.error, reload: () => location.reload() }} />;
}
