import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../contract/table";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { hasVoted, meIn } from "../team";

const ICONS = {
  usual: `${import.meta.env.BASE_URL}icon.svg`,
  calling: `${import.meta.env.BASE_URL}icon-turn.svg`,
};

export function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const follow = (): void => setHidden(document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return hidden;
}

function showIcon(address: string): void {
  document.querySelector("link[rel=icon]")?.setAttribute("href", address);
}

/** Calls a player who is in another tab back to their turn, by icon and sound. Returns the tab's title. */
export function useTurnSign(table: Table): string {
  const { moves, paused, waiting, outcome, seats } = table.snapshot.value;
  const ready = hasVoted(meIn({ seats }), "end");
  const myTurn = table.mine.length === 1 && moves.length > 0 && !(paused || waiting || outcome || ready);
  const calling = useHidden() && myTurn;
  useEffect(() => {
    if (myTurn && document.hidden) play(CHIME);
  }, [myTurn]);
  useEffect(() => {
    if (!calling) return;
    showIcon(ICONS.calling);
    return () => showIcon(ICONS.usual);
  }, [calling]);
  return calling || (myTurn && table.amongFriends) ? `Your turn · ${table.info.title}` : table.info.title;
}

/** Keeps the screen on during a player's fast game. */
export function useWakeLock(table: Table): void {
  const { clock, paused, waiting, outcome } = table.snapshot.value;
  // A browser takes the lock back from a hidden tab, so it is asked for again on each return.
  const wanted =
    !useHidden() &&
    clock !== undefined &&
    !clock.days &&
    table.mine.length > 0 &&
    !(paused || waiting || outcome);
  useEffect(() => {
    if (!wanted) return;
    // There is no such lock over plain HTTP, and a device that is saving its battery refuses it.
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [wanted]);
}
