import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { useKeys } from "../../kit/keys";
import { count } from "../../kit/words";
import { DuelTable } from "../../shell/table/frame";
import { Unanswered } from "./board/selection";
import { QUIET_LIMIT } from "./cells";
import type { Board } from "./types.gen";
import "./table.css";

interface Props {
  table: Table<Board>;
}

/** Plays the server's filling move again and again, each in view unless a clock is running. */
function FillButton({ table }: Props): JSX.Element {
  const [filling, setFilling] = useState(false);
  const input = table.input.value;
  const { rev, clock, can } = table.snapshot.value;
  const ready = input !== undefined && (clock !== undefined || !table.playback.busy.value);
  useEffect(() => {
    const move = input?.view.board.fill;
    if (filling && ready && move) input.play(move);
  }, [filling, ready, rev]);
  return (
    <Button look={can.finish ? "plain" : "primary"} onClick={() => setFilling(!filling)}>
      {filling ? "Stop filling" : "Fill the rest"}
    </Button>
  );
}

/** A row of lamps that shows a side's share of the pieces. */
function Meter({ table, seat }: Props & { seat: Seat }): JSX.Element {
  const { counts } = table.scene.value.view.board;
  return (
    <div class="share-meter">
      <i style={{ transform: `scaleX(${counts[seat] / (counts[0] + counts[1] || 1)})` }} />
    </div>
  );
}

function Extras({ table, seat }: Props & { seat: Seat }): JSX.Element {
  const { board, turn, outcome } = table.snapshot.value;
  const walledOff = board.fill !== undefined && !outcome;
  return (
    <div class="ataxx-extras">
      <Meter table={table} seat={seat} />
      {walledOff && turn !== seat && <p>Walled off: must pass</p>}
      {walledOff && turn === seat && table.mine.includes(seat) && <FillButton table={table} />}
    </div>
  );
}

/** With this many turns left or fewer, the players are told that jumping about will end the game. */
const WARN_WITHIN = 20;

function QuietWarning({ table }: Props): JSX.Element {
  const { board, outcome } = table.scene.value.view;
  const left = QUIET_LIMIT - board.quiet;
  return (
    <div aria-live="polite">
      {left <= WARN_WITHIN && !outcome && (
        <p class="quiet-warning">The game ends in {count(left, "turn")} unless someone clones.</p>
      )}
    </div>
  );
}

/** An arrow key pressed off the board goes to the selected piece, or else to one that can move. */
function enterBoard(): void {
  const find = (cell: string): HTMLElement | null => document.querySelector(`.ataxx-board ${cell}`);
  (find("[aria-selected=true]") ?? find(".movable") ?? find("[tabindex='0']"))?.focus();
}

export function AtaxxTable({ table }: Props): JSX.Element {
  // After the end, the arrows step through the game.
  const enter = table.snapshot.value.outcome ? undefined : enterBoard;
  useKeys({ ArrowUp: enter, ArrowDown: enter, ArrowLeft: enter, ArrowRight: enter });
  return (
    <Unanswered.Provider value={table.unanswered}>
      <DuelTable table={table} hand={(seat) => <Extras table={table} seat={seat} />}>
        <QuietWarning table={table} />
      </DuelTable>
    </Unanswered.Provider>
  );
}
