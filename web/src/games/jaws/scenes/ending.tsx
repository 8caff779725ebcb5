import type { JSX } from "preact";
import type { Table } from "../../../contract/table";
import { CREW_SEAT } from "../cast";
import type { Board } from "../types.gen";
import { ENDING_FILMS } from "./endings";
import { Screen } from "./screen";

export function Ending({ table }: { table: Table<Board> }): JSX.Element {
  const winner = table.snapshot.value.outcome?.winner ?? null;
  const { film, label } = ENDING_FILMS[winner === null ? "draw" : winner === CREW_SEAT ? "crew" : "shark"];
  return (
    <div class="jaws-ending" role="img" aria-label={label}>
      <Screen film={film} />
    </div>
  );
}
