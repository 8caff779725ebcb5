import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Palette, Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import { nameCells, placeOf } from "../../kit/cells";
import { Choices } from "../../kit/choices";
import { Coordinates, Grid } from "../../kit/grid";
import { Icon } from "../../kit/icon";
import { useKeys } from "../../kit/keys";
import { capitalised } from "../../kit/words";
import { Study } from "../study";
import type { Exploration } from "./exploration";
import { Fault } from "./position-field";
import { EMPTY, positionOf, type Sketch, sketchOf } from "./sketch";

const MOVERS = ["x", "o"];

interface CanvasProps {
  palette: Palette;
  cells: readonly string[];
  onPaint(index: number): void;
}

function Canvas({ palette, cells, onPaint }: CanvasProps): JSX.Element {
  const { size, brushes } = palette;
  const rows = nameCells(size, size, "from bottom");
  return (
    <div class="study-board">
      <palette.Frame>
        <Grid
          label="Position: arrow keys move, Enter places, and a number picks what to place"
          rows={rows}
          cell={(_, place) => {
            const brush = brushes.find(({ letter }) => letter === cells[place.row * size + place.column]);
            return {
              label: brush?.label ?? "empty",
              ...palette.cell(brush && <palette.Piece letter={brush.letter} />, place),
            };
          }}
          onPick={(cell) => {
            const { row, column } = placeOf(rows, cell);
            onPaint(row * size + column);
            return false;
          }}
        >
          <Coordinates rows={rows} />
        </Grid>
      </palette.Frame>
    </div>
  );
}

interface Props {
  subject: Subject;
  palette: Palette;
  exploration: Exploration;
  onClose(): void;
}

/** Sets up a position piece by piece, starting from the one on the board. */
export function SettingUp({ subject, palette, exploration, onClose }: Props): JSX.Element {
  const [sketch, setSketch] = useState(() =>
    sketchOf(exploration.sandbox.view.position ?? palette.opening, palette),
  );
  const letters = [...palette.brushes.map(({ letter }) => letter), EMPTY];
  const [brush, setBrush] = useState(letters[0] ?? EMPTY);
  useKeys({
    ...Object.fromEntries(letters.map((letter, i) => [i + 1, () => setBrush(letter)])),
    Escape: onClose,
  });
  const amend = (changes: Partial<Sketch>): void => {
    exploration.fault.value = undefined;
    setSketch({ ...sketch, ...changes });
  };
  const paint = (index: number): void =>
    amend({ cells: sketch.cells.with(index, sketch.cells[index] === brush ? EMPTY : brush) });
  const finish = async (): Promise<void> => {
    if (await exploration.load(positionOf(sketch, palette))) onClose();
  };
  const brushes = palette.brushes.map(({ letter, label }) => ({
    value: letter,
    label: capitalised(label),
    content: (
      <span class="swatch">
        <palette.Piece letter={letter} />
      </span>
    ),
  }));
  return (
    <Study
      board={<Canvas palette={palette} cells={sketch.cells} onPaint={paint} />}
      actions={
        <>
          <Button
            icon="trash"
            caption="Clear"
            label="Clear the board"
            onClick={() => amend({ cells: sketch.cells.map(() => EMPTY) })}
          />
          <Button
            icon="again"
            caption="Start"
            label="The start of a game"
            onClick={() => amend(sketchOf(palette.opening, palette))}
          />
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" onClick={finish}>
            Analyse
          </Button>
        </>
      }
    >
      <Fault exploration={exploration} />
      <Choices
        legend="Pick a piece, then its cells"
        look="cards"
        class="palette"
        options={[...brushes, { value: EMPTY, label: "Empty", content: <Icon name="close" /> }]}
        value={brush}
        onChange={setBrush}
      />
      <Choices
        legend="To move"
        options={MOVERS.map((value, seat) => ({ value, label: subject.info.seats[seat] ?? value }))}
        value={sketch.mover}
        onChange={(mover) => amend({ mover })}
      />
      {palette.counters.map(({ label, most }, i) => (
        <Choices
          key={label}
          legend={label}
          options={Array.from({ length: most + 1 }, (_, value) => ({ value, label: String(value) }))}
          value={sketch.counters[i]}
          onChange={(value) => amend({ counters: sketch.counters.with(i, value) })}
        />
      ))}
    </Study>
  );
}
