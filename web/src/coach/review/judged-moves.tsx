import type { JSX } from "preact";
import type { Judgement, Review } from "../../api/coach";
import { SEATS } from "../../api/types";
import { Button } from "../../kit/button";
import { marksOf } from "../../kit/marks-of";
import type { Marks } from "../../kit/scene";
import { capitalised, count } from "../../kit/words";
import { characterFor } from "../../shell/cast";
import { MoveList } from "../move-list";
import { Emblem, Remark, type Tone } from "../study";
import type { Tag } from "../study-board";
import { Depth } from "./depth";
import { Graph } from "./graph";
import { isSlip, SLIPS, VERDICTS } from "./verdicts";
import type { Walkthrough } from "./walkthrough";

interface Props {
  walkthrough: Walkthrough;
  review: Review;
}

/** What to draw on the board of a move: its verdict, and for a slip the better move. */
export function drawnVerdict(walkthrough: Walkthrough, move: Judgement): { marks?: Marks; tags: Tag[] } {
  if (move.forced) return { tags: [] };
  const cell = walkthrough.frame.value?.events[0]?.to;
  const played = { cell, text: capitalised(move.verdict), look: move.verdict };
  if (!isSlip(move)) return { tags: [played] };
  const better = { cell: move.best_events[0]?.to, text: "Better", look: "best" };
  const watched = walkthrough.watched.value;
  if (watched) return { tags: [watched === move.best ? better : played] };
  return { marks: marksOf(move.best_events), tags: [played, better] };
}

function commentOn(
  { subject: { info } }: Walkthrough,
  move: Judgement,
): { tone: Tone; words: string; why?: string } {
  const played = `${info.seats[move.seat]}’s ${move.name}`;
  if (move.forced) return { tone: "plain", words: `${played} was the only move.` };
  const verdict = `${played} was ${VERDICTS[move.verdict].phrase}.`;
  if (move.verdict === "best") return { tone: "right", words: verdict };
  return { tone: isSlip(move) ? "wrong" : "plain", words: verdict, why: move.reason };
}

/** The two moves of a slip, each with a button that acts it out. */
function Comparison({ walkthrough, move }: { walkthrough: Walkthrough; move: Judgement }): JSX.Element {
  const watch = (shown: string, words: string): JSX.Element => (
    <Button
      icon="play"
      pressed={walkthrough.watched.value === shown}
      onClick={() => walkthrough.watch(shown)}
    >
      {words}
    </Button>
  );
  return (
    <div class="comparison">
      {watch(move.move, "Move played")}
      {watch(move.best, "Better move")}
    </div>
  );
}

function Scorecard({ walkthrough: { subject, game, person }, review }: Props): JSX.Element {
  return (
    <ul class="scorecard" aria-label="Accuracy">
      {SEATS.map((seat) => {
        const { kind, name } = game.seats[seat];
        const you = kind === "local" && seat === person ? "You" : "";
        const who =
          kind === "computer" ? characterFor(subject.game, game.seats[seat], seat).name : name || you;
        const made = review.moves.filter((move) => move.seat === seat);
        const chose = made.some(({ forced }) => !forced);
        return (
          <li key={seat}>
            <Emblem subject={subject} seat={seat} />
            <span class="scorecard-name">{who || subject.info.seats[seat]}</span>
            <span class="scorecard-accuracy">
              <b>{chose ? `${Math.round(review.accuracy?.[seat] ?? 100)}%` : "–"}</b> accuracy
            </span>
            <span class="scorecard-slips">
              {SLIPS.map((verdict) => {
                const times = made.filter((move) => move.verdict === verdict).length;
                const words = count(times, verdict, verdict.replace(/y$/, "ie").concat("s"));
                return (
                  <span key={verdict} role="img" aria-label={words} title={words}>
                    <b class="verdict-sign" data-verdict={verdict}>
                      {VERDICTS[verdict].sign}
                    </b>
                    {times}
                  </span>
                );
              })}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The notes of a game whose every move is judged. */
export function JudgedMoves({ walkthrough, review }: Props): JSX.Element {
  const { subject } = walkthrough;
  const at = walkthrough.at.value;
  const go = (number: number): void => walkthrough.go(number);
  const move = review.moves[at - 1];
  const comment = move && commentOn(walkthrough, move);
  const verdict = (number: number): { word: string; sign: string } | undefined => {
    const word = review.moves[number - 1]?.verdict;
    return word && { word, sign: VERDICTS[word].sign };
  };
  return (
    <>
      <Scorecard walkthrough={walkthrough} review={review} />
      <Depth walkthrough={walkthrough} nodes={review.nodes ?? 0} />
      <Graph info={subject.info} review={review} slips={walkthrough.slips} at={at} go={go} />
      <div class="comment">
        <Remark subject={subject} tone={comment?.tone ?? "plain"}>
          {comment?.words ?? "Step through the game, or pick a moment on the graph."}{" "}
          <span>{comment?.why}</span> {move?.proved && <span class="proved">{move.proved.text}</span>}
        </Remark>
        {move && isSlip(move) && <Comparison walkthrough={walkthrough} move={move} />}
      </div>
      <MoveList
        subject={subject}
        plies={review.moves.map(({ seat, move }) => ({ seat, lines: [move] }))}
        at={at}
        go={go}
        verdict={verdict}
      />
    </>
  );
}
