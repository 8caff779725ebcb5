import type { JSX } from "preact";
import type { Review, Shot } from "../../api/coach";
import type { Marks } from "../../kit/scene";
import { Remark } from "../study";
import type { Tag } from "../study-board";
import { percent } from "../words";
import type { Reading } from "./reading";

function wasBest(shot: Shot): boolean {
  return shot.chance > 0 && shot.chance >= shot.best_chance;
}

/** What to draw on the board of a shot: where it went, and the best on offer. */
export function drawnShot(shot: Shot): { marks?: Marks; tags: Tag[] } {
  const fired = { cell: shot.target, text: "Fired", look: wasBest(shot) ? "best" : "mistake" };
  const better = { cell: shot.best_target, text: "Better", look: "best" };
  if (shot.best_chance === 0) return { tags: [fired] };
  return { marks: { rings: [shot.best_target] }, tags: wasBest(shot) ? [fired] : [fired, better] };
}

function commentOn(shot: Shot): string {
  const taken = `The shot at ${shot.target} had a chance of ${percent(shot.chance)}, and ${shot.hit ? "hit" : "missed"}.`;
  if (shot.best_chance === 0) return `${taken} The shark was out of range, so it could only set an alarm.`;
  if (wasBest(shot)) return `${taken} There was none better.`;
  return `${taken} The best on offer was ${shot.best_target}, with ${percent(shot.best_chance)}.`;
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

/** The notes of a hunt: each shot's chance of a hit, beside the best that was on offer. */
export function Shots({ reading, review }: { reading: Reading; review: Review }): JSX.Element {
  const at = reading.at.value;
  const shots = review.shots ?? [];
  const current = shots.find((shot) => shot.ply === at);
  const told = reading.replay.frames[at - 1]?.text || "Step through the hunt, with the shark in plain sight.";
  return (
    <>
      <Remark subject={reading.subject} tone={current ? (wasBest(current) ? "right" : "wrong") : "plain"}>
        {current ? commentOn(current) : told}
      </Remark>
      <p>{review.summary}</p>
      {shots.length > 0 && (
        <ol class="picks" aria-label="Shots">
          {shots.map((shot) => (
            <li key={shot.ply}>
              <button
                type="button"
                class="pick shot-row"
                aria-current={shot === current}
                onClick={() => reading.go(shot.ply)}
              >
                <span>
                  Round {shot.round}
                  <small data-hit={shot.hit}>{shot.hit ? "Hit" : "Miss"}</small>
                </span>
                <Odds
                  words={`Fired ${shot.target}`}
                  chance={shot.chance}
                  look={wasBest(shot) ? "best" : "mistake"}
                />
                <Odds words={`Best ${shot.best_target}`} chance={shot.best_chance} look="best" />
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
