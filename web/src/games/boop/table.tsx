import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { playMusic } from "../../kit/sound/mixer";
import { onlySeat } from "../../shell/players";
import { DuelTable } from "../../shell/table/frame";
import { Baskets } from "./basket";
import { lullaby } from "./lullaby";
import { MoveDraft, TableDraft } from "./move-draft";
import type { Board } from "./types.gen";
import "./table.css";

/** The bed between two cards, each with its side's baskets. */
export function Bedroom({ table }: { table: Table<Board> }): JSX.Element {
  const draft = useMemo(() => new MoveDraft(), [table]);
  const { outcome, paused, turn } = table.snapshot.value;
  const playing = !outcome && !paused;
  useEffect(() => (playing ? playMusic(lullaby) : undefined), [playing]);
  // A flag or a resignation can end the game in the middle of a choice.
  useEffect(() => (outcome ? draft.letGo() : undefined), [outcome, draft]);

  const picker = onlySeat(table.mine) ?? (table.mine.length > 0 ? turn : undefined);
  const baskets = (seat: Seat): JSX.Element => (
    <div onPointerDownCapture={() => table.input.peek() && table.catchUp()}>
      <Baskets
        draft={draft}
        board={table.scene.value.view.board}
        seat={seat}
        open={playing && seat === picker}
        input={table.input.value}
      />
    </div>
  );
  return (
    <TableDraft.Provider value={draft}>
      <DuelTable table={table} hand={baskets} />
    </TableDraft.Provider>
  );
}
