import type { JSX } from "preact";
import { otherSeat, type Seat } from "../../api/types";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { useFocusCatcher } from "../../kit/focus";
import { PageBar } from "../page";

/** Hides the table while two people with secrets swap places. */
export function Curtain<Board>({ table }: { table: Table<Board> }): JSX.Element {
  const { paused, clock } = table.snapshot.value;
  const seat = table.snapshot.value.seat as Seat;
  const side = table.info.seats[seat].toLowerCase();
  // Not on the button, where one Enter too many would give the secret away.
  const heading = useFocusCatcher<HTMLHeadingElement>();
  return (
    <>
      <PageBar title={table.info.title} />
      <div class="cover curtain">
        <div class="cover-emblem">
          <table.game.Emblem seat={seat} />
        </div>
        <h2 ref={heading}>Pass the screen to the {side}</h2>
        <p>
          {table.info.seats[otherSeat(seat)]}, look away now.
          {paused && (clock ? " The clock is stopped." : " The game is paused.")}
        </p>
        <Button look="primary" icon="eye" onClick={() => table.liftCurtain()}>
          Show the {side}’s view
        </Button>
      </div>
    </>
  );
}
