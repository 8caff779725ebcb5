import type { JSX } from "preact";
import { Stakes } from "../shell/table/stakes";
import { TablePage } from "../shell/table/table-page";
import { Brief } from "./brief";
import { Rewards } from "./rewards";

const STAKES = { Brief, Rewards };

/** A game's page, with its stop's idea under the board and what it earned in the result. */
export function TableWithStakes({ id }: { id: string }): JSX.Element {
  return (
    <Stakes value={STAKES}>
      <TablePage id={id} />
    </Stakes>
  );
}
