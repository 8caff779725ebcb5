import type { ContextType, JSX } from "preact";
import { ClubBrief, ClubRewards } from "../club/stakes";
import { inClub } from "../shell/players";
import { Stakes } from "../shell/table/stakes";
import { TablePage } from "../shell/table/table-page";
import { Brief } from "./brief";
import { Rewards } from "./rewards";

const STAKES: ContextType<typeof Stakes> = {
  Brief: ({ table }) => (
    <>
      <Brief table={table} />
      <ClubBrief table={table} />
    </>
  ),
  Rewards: ({ table }) => (
    <>
      {inClub(table.snapshot.value) && <ClubRewards table={table} />}
      <Rewards table={table} />
    </>
  ),
};

/** A game's page, with what it is played for under the board and what it earned in the result. */
export function TableWithStakes({ id }: { id: string }): JSX.Element {
  return (
    <Stakes value={STAKES}>
      <TablePage id={id} />
    </Stakes>
  );
}
