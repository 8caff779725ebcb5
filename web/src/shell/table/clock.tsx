import type { JSX } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import type { Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { CUES } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { clockFace, timeSpan } from "../../kit/words";
import "./clock.css";

const LOW_MS = 10_000;
/** With more than this left, a slow game's clock is in words. */
const HOUR_MS = 3_600_000;

/** A seat's clock. It only shows the table's time, worked out afresh at each tick so that it cannot drift. */
export function Clock<Board>({ table, seat }: { table: Table<Board>; seat: Seat }): JSX.Element | null {
  const { clock, clocks_ms: clocks, ticking, turn } = table.snapshot.value;
  const [, tick] = useReducer((ticks: number, _: undefined) => ticks + 1, 0);
  const running = ticking && turn === seat;
  const left = clocks ? Math.max(0, clocks[seat] - (running ? performance.now() - table.receivedAt : 0)) : 0;
  const low = left <= LOW_MS;
  const inWords = clock?.days !== undefined && left >= HOUR_MS;
  const seconds = Math.ceil(left / 1000);

  useEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(() => tick(undefined), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (running && low && seconds > 0 && table.mine.includes(seat))
      play(table.game.cues?.lowTime ?? CUES.lowTime);
  }, [running, low, seconds, table, seat]);

  if (!clocks) return null;
  return (
    <div
      class="clock"
      role="timer"
      aria-label={`${table.info.seats[seat]}’s clock`}
      data-running={running}
      data-low={low}
      data-words={inWords}
    >
      {inWords ? timeSpan(left) : clockFace(left)}
    </div>
  );
}
