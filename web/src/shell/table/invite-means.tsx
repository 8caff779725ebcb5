import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { deleteGame } from "../../api/games";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { toastError } from "../../kit/notices";
import { catalog, loadCatalog } from "../catalog";
import { QRCode } from "../qr-code";
import { navigate } from "../router";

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

/** An invitation's QR code or, while nobody else could open it, how to change that. */
export function InviteMeans<Board>({ table, link }: { table: Table<Board>; link: string }): JSX.Element {
  const online = table.online.value;
  useEffect(() => {
    // Parlor may have been started again to turn sharing on.
    if (online) loadCatalog().catch(toastError);
  }, [online]);
  return catalog.value.share_url ? (
    <QRCode key={link} link={link} alt="The invitation as a QR code" />
  ) : (
    <HowToShare />
  );
}

export function CancelButton<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const cancel = (): Promise<void> =>
    deleteGame(table.seating.id).then(() => navigate(`/${table.game.name}`, "replace"));
  return <Button onClick={cancel}>Cancel the game</Button>;
}
