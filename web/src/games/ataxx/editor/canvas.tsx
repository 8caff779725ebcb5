import type { JSX } from "preact";
import { placeOf } from "../../../kit/cells";
import { followDrag } from "../../../kit/drag";
import { Coordinates, Grid } from "../../../kit/grid";
import { Occupant } from "../board/blob";
import { Cabinet } from "../board/cabinet";
import { inWords, ROWS, SIZE } from "../cells";
import { levelOf } from "../level";
import { beginStroke } from "./brush";
import { editor } from "./draft";
import { cellsAlong } from "./painting";

function stroke(start: string, down: PointerEvent): void {
  if (down.button !== 0) return;
  const paint = beginStroke();
  let last: string | undefined = start;
  paint(placeOf(ROWS, start));
  followDrag(down, {
    move(_, cell) {
      if (cell) {
        const place = placeOf(ROWS, cell);
        for (const step of last ? cellsAlong(placeOf(ROWS, last), place) : [place]) paint(step);
      }
      last = cell;
    },
    drop() {},
  });
}

function dab(cell: string): undefined {
  beginStroke()(placeOf(ROWS, cell));
}

/** The draft's board, painted by click, drag or keys. */
export function Canvas(): JSX.Element {
  const level = levelOf(editor.draft.fen);
  return (
    <Cabinet>
      <Grid
        label="Level: arrow keys move, Enter paints, 1 to 4 change the brush"
        rows={ROWS}
        cell={(_, { column, row }) => {
          const content = level[row * SIZE + column] ?? "empty";
          return { label: inWords(content), class: "socket", content: <Occupant content={content} /> };
        }}
        onPress={stroke}
        onPick={dab}
      >
        <Coordinates rows={ROWS} />
      </Grid>
    </Cabinet>
  );
}
