import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listPuzzles, type Puzzle, type Puzzles } from "../../api/coach";
import type { Subject } from "../../contract/coaching";
import { Button } from "../../kit/button";
import { Confetti } from "../../kit/confetti";
import { Icon } from "../../kit/icon";
import { useKeys } from "../../kit/keys";
import { Pending, useLoaded } from "../../kit/loading";
import { marksOf, marksThrough } from "../../kit/marks-of";
import type { Marks } from "../../kit/scene";
import { CHIME } from "../../kit/sound/cues";
import { play } from "../../kit/sound/mixer";
import { DayDone } from "../../progress/day-done";
import { analysisPath } from "../../shell/analysis-link";
import { solvedPuzzles } from "../../shell/progress";
import { address } from "../../shell/router";
import { useBookmark } from "../bookmark";
import { CoachPage, Remark, Study, type Tone } from "../study";
import { StudyBoard } from "../study-board";
import { Attempt } from "./attempt";
import { firstPuzzle, GRADES, groupOf, isDeduction, nextPuzzle, puzzlesIn } from "./groups";
import { PuzzlePicker } from "./puzzle-picker";
import "./puzzles.css";

function remarkOn(attempt: Attempt): { tone: Tone; words: string } {
  const { status, text, moves, solution, next } = attempt.marked.value;
  const deduction = isDeduction(attempt.puzzle);
  if (attempt.revealed.value) {
    return { tone: "plain", words: next?.text ?? `Play a ${solution[attempt.sandbox.plies]}.` };
  }
  if (status === "wrong")
    return { tone: "wrong", words: `${text} Try ${deduction ? "again" : "another move"}.` };
  if (status === "solved") {
    return { tone: "right", words: attempt.helped ? `${text} Do it unaided to earn its tick.` : text };
  }
  return { tone: moves.length > 0 && !deduction ? "right" : "plain", words: text };
}

function marksFor({ revealed, marked, input }: Attempt): Marks | undefined {
  if (!revealed.value) return undefined;
  const { next } = marked.value;
  return next ? marksThrough(next.cells) : marksOf(input?.previews[revealed.value] ?? []);
}

function Heading({ book, puzzle }: { book: Puzzles; puzzle: Puzzle }): JSX.Element {
  const { id, slip, difficulty } = puzzle;
  const number = puzzlesIn(book, groupOf(puzzle)).indexOf(puzzle) + 1;
  const name = slip ? `Your blunder ${number}` : `${groupOf(puzzle)} puzzle ${number}`;
  return (
    <div class="study-heading">
      <h2>{id === book.daily ? "Daily puzzle" : name}</h2>
      {slip ? (
        <a href={`/g/${encodeURIComponent(slip.game)}/review?move=${slip.ply}`}>See the game</a>
      ) : (
        <span class="stars" role="img" aria-label={`Difficulty ${difficulty} of ${GRADES.length}`}>
          {GRADES.map((grade, i) => (
            <i key={grade} data-lit={i < difficulty}>
              <Icon name="star" />
            </i>
          ))}
        </span>
      )}
    </div>
  );
}

interface Props {
  subject: Subject;
  book: Puzzles;
  first: Puzzle;
}

function Solving({ subject, book, first }: Props): JSX.Element {
  const game = subject.info.name;
  const solved = solvedPuzzles(game);
  const [chosen, choose] = useState(first);
  const loaded = useLoaded(() => Attempt.begin(game, chosen), [chosen]);
  const attempt = loaded.value;
  const earned = attempt?.solved && !attempt.helped;
  const reveal = attempt && !attempt.solved ? () => attempt.reveal() : undefined;
  const next = (): void => choose(nextPuzzle(book, chosen, solved.value));
  useKeys({ h: reveal, n: next });
  useBookmark(`/${game}/puzzles?id=${chosen.id}`);
  useEffect(() => {
    if (!attempt || !earned) return;
    play(CHIME);
    solved.value = [...new Set([...solved.peek(), attempt.puzzle.id])];
  }, [attempt, earned]);

  if (!attempt) return <Pending of={loaded} />;
  const { puzzle, sandbox, input } = attempt;
  const { tone, words } = remarkOn(attempt);
  return (
    <>
      <Study
        board={
          <StudyBoard
            subject={subject}
            sandbox={sandbox}
            input={input}
            marks={marksFor(attempt)}
            puzzle={puzzle}
            playable
          />
        }
        actions={
          <>
            <Button
              icon="hint"
              caption="Show"
              label="Show the move (H)"
              disabled={!reveal}
              onClick={reveal}
            />
            <Button icon="again" caption="Again" label="Start this puzzle again" onClick={loaded.reload} />
            {attempt.solved && !isDeduction(puzzle) && (
              <Button
                icon="search"
                caption="Explore"
                label="Explore this position on the analysis board"
                href={analysisPath(game, { position: puzzle.position, moves: [] })}
              />
            )}
            <Button look={attempt.solved ? "primary" : "plain"} onClick={next}>
              Next puzzle
            </Button>
          </>
        }
      >
        <Heading book={book} puzzle={puzzle} />
        <Remark subject={subject} tone={tone}>
          {words}
        </Remark>
        <DayDone tried={attempt.marked.value} />
        {!attempt.solved && words !== puzzle.text && <p class="aside">{puzzle.text}</p>}
        <PuzzlePicker book={book} solved={solved.value} current={chosen} onPick={choose} />
      </Study>
      {earned && puzzle.id === book.daily && <Confetti />}
    </>
  );
}

/** The page at /GAME/puzzles. With `?id=` it opens on that puzzle. */
export function PuzzlesPage({ subject }: { subject: Subject }): JSX.Element {
  const game = subject.info.name;
  const loaded = useLoaded(async () => {
    const book = await listPuzzles(game);
    const first = firstPuzzle(book, address.peek().searchParams.get("id"), solvedPuzzles(game).peek());
    if (!first) throw new Error(`${subject.info.title} has no puzzles`);
    return { book, first };
  }, []);
  return (
    <CoachPage subject={subject} title="Puzzles">
      {loaded.value ? <Solving subject={subject} {...loaded.value} /> : <Pending of={loaded} />}
    </CoachPage>
  );
}
