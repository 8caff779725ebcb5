import type { JSX } from "preact";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { useFocusCatcher } from "../../kit/focus";
import { useKeys } from "../../kit/keys";
import type { Intent } from "../../kit/premove";
import type { Marks } from "../../kit/scene";

function marksOf({ from, to }: Intent): Marks {
  return { intended: true, rings: [to], arrows: from ? [{ from, to }] : [] };
}

/** The table's board, or the cover that hides it during a pause. It fills its parent. */
export function BoardSlot<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const { paused } = table.snapshot.value;
  const slot = useFocusCatcher<HTMLDivElement>([paused]);
  const premove = table.premove.value;
  const intent = premove?.intent;
  useKeys({ Escape: intent && (() => premove.intend(undefined)) });
  if (paused) {
    return (
      <div ref={slot} class="board-slot cover">
        {table.game.Resting && <table.game.Resting />}
        <h2>Paused</h2>
        <p>The board is hidden until you come back.</p>
        {table.mine.length > 0 && (
          <Button look="primary" icon="play" onClick={() => table.act("resume")}>
            Resume
          </Button>
        )}
      </div>
    );
  }
  // Input never waits for an animation: the board jumps to the position that it will act on.
  const hurry = (): void => {
    if (table.input.peek()) table.catchUp();
  };
  // A click on an old position only returns to the present.
  const returnToPresent = (click: Event): void => {
    if (table.history.at.peek() === undefined || table.snapshot.peek().outcome) return;
    click.stopPropagation();
    table.history.toPresent();
  };
  const cancelPremove = (click: Event): void => {
    if (!intent) return;
    click.preventDefault();
    premove.intend(undefined);
  };
  return (
    <div
      ref={slot}
      class="board-slot"
      onPointerDownCapture={hurry}
      onKeyDownCapture={hurry}
      onClickCapture={returnToPresent}
      onContextMenuCapture={cancelPremove}
    >
      <table.game.Board
        scene={table.scene.value}
        input={table.input.value}
        premove={premove}
        marks={intent ? marksOf(intent) : table.marks.value}
      />
    </div>
  );
}
