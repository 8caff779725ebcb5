import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Update } from "../../api/types";
import { Pending, useLoaded } from "../../kit/loading";
import { openBox } from "../catalog";
import { Page } from "../page";
import { takeSeats } from "../seating";
import { OfferBanner, OfflineBanner } from "./banners";
import { Curtain } from "./curtain";
import { EndDialog } from "./end-dialog";
import { InviteDialog } from "./invite-dialog";
import { Line } from "./line";
import { Table } from "./table";

interface Seated {
  table: Table;
  line: Line<unknown>;
}

/** Takes the viewer's seats and follows the table until the signal aborts. */
async function join(id: string, leaving: AbortSignal, onGone: (error: Error) => void): Promise<Seated> {
  const seating = await takeSeats(id);
  leaving.throwIfAborted();
  return new Promise((resolve, reject) => {
    let table: Promise<Table> | undefined;
    const onUpdate = (update: Update): void => {
      if (table) {
        void table.then((opened) => opened.receive(update));
        return;
      }
      table = openBox(update.view.game).then((game) => new Table(game, seating, update));
      table.then((opened) => resolve({ table: opened, line }), reject);
    };
    const tokens = seating.tokens.filter((token) => token !== null);
    const line: Line<unknown> = new Line(id, { tokens, previews: true }, onUpdate, onGone);
    leaving.addEventListener("abort", () => line.close());
  });
}

function SeatedPage({ table, line }: Seated): JSX.Element {
  const { game, info } = table;
  useEffect(() => () => table.leave(), [table]);
  const myTurn = table.amongFriends && table.input.value !== undefined;
  return (
    <Page title={myTurn ? `Your turn · ${info.title}` : info.title} theme={game.name} class="table-page">
      {table.curtained.value ? <Curtain table={table} /> : <game.TableLayout table={table} />}
      {line.online.value ? <OfferBanner table={table} /> : <OfflineBanner />}
      <InviteDialog table={table} />
      <EndDialog table={table} />
    </Page>
  );
}

export function TablePage({ id }: { id: string }): JSX.Element {
  const gone = useSignal<Error>();
  const onGone = (error: Error): void => {
    gone.value = error;
  };
  const seated = useLoaded((leaving) => join(id, leaving, onGone), []);
  if (seated.value && !gone.value) return <SeatedPage {...seated.value} />;
  return (
    <Page>
      <Pending of={{ error: gone.value ?? seated.error, reload: () => location.reload() }} />
    </Page>
  );
}
