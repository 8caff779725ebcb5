import { useEffect, useState } from "preact/hooks";
import { fetchSettled, finishGame } from "../../api/games";
import { isSeat } from "../../api/types";
import type { Settled } from "../../api/types.gen";
import type { Table } from "../../contract/table";
import { onlySeat } from "../players";
import type { Banner } from "./banner";

/** Offers to play out a game whose result is proved. Once declined, it does not ask again. */
export function useFinishBanner<Board>(table: Table<Board>): Banner | undefined {
  const { id, rev, can } = table.snapshot.value;
  const [settled, setSettled] = useState<Settled>();
  const [declined, setDeclined] = useState(false);
  const open = can.finish && !declined && !table.playback.busy.value && table.history.at.value === undefined;
  const wanted = open && settled?.rev !== rev;
  useEffect(() => {
    if (!wanted) return;
    const stale = new AbortController();
    // Nobody asked for the offer, so nobody is told if it cannot be made.
    fetchSettled(id, table.token, stale.signal).then(setSettled, () => {});
    return () => stale.abort();
  }, [wanted, rev]);
  const winner = open && settled?.rev === rev ? settled.winner : null;
  if (winner === null || !isSeat(winner)) return undefined;
  return {
    kind: "settled",
    text: `${winner === onlySeat(table.mine) ? "You have" : `${table.nameOf(winner)} has`} a sure win.`,
    answers: [
      {
        icon: "check",
        caption: "Finish",
        label: "Finish: play out the rest at once",
        look: "primary",
        onClick: () => finishGame(id, table.token, rev),
      },
      { icon: "close", caption: "Play on", onClick: () => setDeclined(true) },
    ],
  };
}
