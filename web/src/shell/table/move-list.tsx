import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { useLoaded } from "../../kit/loading";

/** The moves as the viewer knows them. Choosing one shows it on the board. */
export function MoveList<Board>({
  table,
  onChosen,
}: {
  table: Table<Board>;
  onChosen(): void;
}): JSX.Element | null {
  const { rev, plies, paused } = table.snapshot.value;
  const frames = useLoaded(() => table.history.replay(), [rev]).value?.frames;
  const shown = table.history.at.value ?? plies;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (frames && current) list.current?.scrollTo(0, current.offsetTop - current.offsetHeight);
  }, [frames]);
  if (!frames?.length || paused) return null;
  const choose = (number: number): void => {
    void table.history.go(number);
    onChosen();
  };
  return (
    <div>
      <span class="field-name">Moves</span>
      <ol ref={list} class={table.game.movesInWords ? "move-list in-words" : "move-list"} aria-label="Moves">
        {frames
          .filter(({ lines }) => lines.length > 0)
          .map(({ number, lines, text }) => (
            <li key={number}>
              <Button look="quiet" pressed={number === shown} onClick={() => choose(number)}>
                <small>{number}</small> {(table.game.movesInWords && text) || lines.join(", ")}
              </Button>
            </li>
          ))}
      </ol>
    </div>
  );
}
