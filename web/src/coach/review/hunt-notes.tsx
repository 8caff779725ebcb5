import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Note, Review, Shot } from "../../api/coach";
import { isSeat } from "../../api/types";
import type { Marks } from "../../kit/scene";
import { capitalised } from "../../kit/words";
import { Emblem, Remark } from "../study";
import type { Tag } from "../study-board";
import { percent } from "../words";
import { isSlip } from "./verdicts";
import type { Walkthrough } from "./walkthrough";

function notesOn({ rounds = [] }: Review, ply: number): Note[] {
  return rounds.flatMap(({ notes }) => notes.filter((note) => note.ply === ply));
}

/** Whether to show a likelier cell. Beside a shot that is judged best, a few points would read as a contradiction. */
function isBettered(shot: Shot, verdict: string): boolean {
  return shot.best_chance - shot.chance > (verdict === "best" ? 0.05 : 0);
}

/** What to draw on the board of a move: a shot and the best on offer, whose odds a ring would hide, or the notes' cells. */
export function drawnNotes(review: Review, ply: number): { marks?: Marks; tags: Tag[] } {
  const notes = notesOn(review, ply);
  const shot = review.shots?.find((each) => each.ply === ply);
  if (!shot) return { marks: { rings: notes.flatMap(({ cells }) => cells) }, tags: [] };
  const fired = { cell: shot.target, text: "Fired", look: notes[0]?.verdict ?? "good" };
  const best = { cell: shot.best_target, text: "Best", look: "best" };
  return { tags: isBettered(shot, fired.look) ? [fired, best] : [fired] };
}

function Odds({ words, chance, look }: { words: string; chance: number; look: string }): JSX.Element {
  return (
    <span class="odds" data-verdict={look}>
      <span>{words}</span>
      <i style={{ "--share": chance }} />
      <b>{percent(chance)}</b>
    </span>
  );
}

function NoteRow({
  walkthrough,
  note,
  shot,
}: {
  walkthrough: Walkthrough;
  note: Note;
  shot?: Shot;
}): JSX.Element {
  const { seat, ply, topic, verdict } = note;
  return (
    <button
      type="button"
      class="pick note-row"
      aria-current={ply === walkthrough.at.value}
      onClick={() => walkthrough.go(ply)}
    >
      {isSeat(seat) && <Emblem subject={walkthrough.subject} seat={seat} />}
      <span>
        {capitalised(topic)} {shot && <small data-hit={shot.hit}>{shot.hit ? "Hit" : "Miss"}</small>}
      </span>
      <b class="verdict-sign" data-verdict={verdict}>
        {capitalised(verdict)}
      </b>
      {shot && <Odds words={`Fired ${shot.target}`} chance={shot.chance} look={verdict} />}
      {shot && isBettered(shot, verdict) && (
        <Odds words={`Best ${shot.best_target}`} chance={shot.best_chance} look="best" />
      )}
    </button>
  );
}

/** The notes of a hunt: round by round, the shark's swim and the crew's shots, pings, saves and position. */
export function HuntNotes({
  walkthrough,
  review,
}: {
  walkthrough: Walkthrough;
  review: Review;
}): JSX.Element {
  const at = walkthrough.at.value;
  const current = notesOn(review, at);
  const told = walkthrough.frame.value?.text || "Step through the hunt, with the shark in plain sight.";
  const praised = current.some(({ verdict }) => verdict === "best");
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 3 });
  }, [at]);
  const shotOf = ({ topic, ply }: Note): Shot | undefined =>
    review.shots?.find((shot) => topic === "shot" && shot.ply === ply);
  return (
    <>
      <Remark
        subject={walkthrough.subject}
        tone={current.some(isSlip) ? "wrong" : praised ? "right" : "plain"}
      >
        {current.map(({ text }) => text).join(" ") || told}
      </Remark>
      <p>{review.summary}</p>
      <ol class="hunt-notes" aria-label="Rounds" ref={list}>
        {review.rounds?.map(({ round, notes }) => (
          <li key={round} class="picks">
            <h2 class="field-name">Round {round}</h2>
            {notes.map((note) => (
              <NoteRow
                key={`${note.topic} ${note.ply}`}
                walkthrough={walkthrough}
                note={note}
                shot={shotOf(note)}
              />
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
