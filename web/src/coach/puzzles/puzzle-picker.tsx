import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Puzzle, Puzzles } from "../../api/coach";
import { Choices } from "../../kit/choices";
import { Icon } from "../../kit/icon";
import { LongChoices } from "../long-choices";
import { ProgressCount } from "../study";
import { GRADES, groupOf, isDeduction, OWN, puzzlesIn } from "./groups";

interface Props {
  book: Puzzles;
  solved: readonly string[];
  current: Puzzle;
  onPick(puzzle: Puzzle): void;
}

/** The day's puzzle, and all the others by difficulty, with the solved ones ticked. */
export function PuzzlePicker({ book, solved, current, onPick }: Props): JSX.Element {
  const [group, setGroup] = useState(groupOf(current));
  useEffect(() => setGroup(groupOf(current)), [current]);
  const isSolved = ({ id }: Puzzle): boolean => solved.includes(id);
  const daily = book.puzzles.find(({ id }) => id === book.daily);
  const puzzles = puzzlesIn(book, group);
  const done = book.puzzles.filter(isSolved).length;
  const groups = [...GRADES, OWN].flatMap((name) => {
    const held = puzzlesIn(book, name);
    if (held.length === 0 && (name !== OWN || isDeduction(current))) return [];
    const score = `${held.filter(isSolved).length} of ${held.length}`;
    const content = (
      <>
        {name}
        <small>{score}</small>
      </>
    );
    return [{ value: name, label: `${name}, ${score} solved`, content }];
  });
  return (
    <>
      {daily && daily !== current && (
        <button type="button" class="pick" onClick={() => onPick(daily)}>
          <Icon name={isSolved(daily) ? "check" : "star"} />
          Daily puzzle{isSolved(daily) && ": solved"}
        </button>
      )}
      <ProgressCount what="Puzzles" state="solved" done={done} total={book.puzzles.length} />
      <Choices
        legend="Difficulty"
        hideLegend
        look="cards"
        class="groups"
        options={groups}
        value={group}
        onChange={setGroup}
      />
      {puzzles.length === 0 ? (
        <p class="aside">
          None yet. Review <a href="/games">one of your games</a>, and any blunders in it become puzzles here.
        </p>
      ) : (
        <LongChoices
          legend={group}
          class="puzzle-group"
          options={puzzles.map((puzzle, i) => ({
            value: puzzle,
            label: `Puzzle ${i + 1}${isSolved(puzzle) ? ", solved" : ""}`,
            content: isSolved(puzzle) ? <Icon name="check" /> : i + 1,
          }))}
          value={current}
          onChange={onPick}
        />
      )}
    </>
  );
}
