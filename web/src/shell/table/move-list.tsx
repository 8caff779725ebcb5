import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { useLoaded } from "../../kit/loading";
import { PLIES_A_PAGE, pageOf } from "../../kit/replay-pages";

/** The moves as the viewer knows them. Choosing one shows it on the board. */
export function MoveList<Board>({
  table,
  onChosen,
}: {
  table: Table<Board>;
  onChosen(): void;
}): JSX.Element | null {
  const { rev, plies, paused } = table.snapshot.value;
  const shown = table.history.at.value ?? plies;
  const [page, setPage] = useState(pageOf(shown));
  const frames = useLoaded(() => table.history.pages.page(page), [rev, page]).value?.frames;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    list.current?.scrollTo(0, current ? current.offsetTop - current.offsetHeight : 0);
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
      {plies > PLIES_A_PAGE && (
        <div class="buttons">
          <Button look="quiet" icon="back" disabled={page === 0} onClick={() => setPage(page - 1)}>
            Earlier
          </Button>
          <Button look="quiet" icon="next" disabled={page >= pageOf(plies)} onClick={() => setPage(page + 1)}>
            Later
          </Button>
        </div>
      )}
    </div>
  );
}
