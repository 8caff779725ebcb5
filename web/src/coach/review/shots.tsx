import type { JSX } from "preact";
import type { Review, Shot } from "../../api/coach";
import { Remark } from "../study";
import type { Tag } from "../study-board";
import { percent } from "../words";
import type { Walkthrough } from "./walkthrough";

function wasBest(shot: Shot): boolean {
  return shot.chance > 0 && shot.chance >= shot.best_chance;
}

/** A shot may give up this much and still be sound, for the sake of the rounds to come. */
const LEEWAY = 0.15;

function verdictOn(shot: Shot): "best" | "good" | "mistake" {
  if (wasBest(shot)) return "best";
  return shot.best_chance - shot.chance < LEEWAY ? "good" : "mistake";
}

const TONES = { best: "right", good: "plain", mistake: "wrong" } as const;

/** What to draw on the board of a shot: where it went, and the best on offer. A ring would hide their odds. */
export function drawnShot(shot: Shot): { tags: Tag[] } {
  const fired = { cell: shot.target, text: "Fired", look: verdictOn(shot) };
  const best = { cell: shot.best_target, text: "Best", look: "best" };
  return { tags: wasBest(shot) || shot.best_chance === 0 ? [fired] : [fired, best] };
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
export function Shots({ walkthrough, review }: { walkthrough: Walkthrough; review: Review }): JSX.Element {
  const at = walkthrough.at.value;
  const shots = review.shots ?? [];
  const current = shots.find((shot) => shot.ply === at);
  const told = walkthrough.frame.value?.text || "Step through the hunt, with the shark in plain sight.";
  return (
    <>
      <Remark subject={walkthrough.subject} tone={current ? TONES[verdictOn(current)] : "plain"}>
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
                onClick={() => walkthrough.go(shot.ply)}
              >
                <span>
                  Round {shot.round}
                  <small data-hit={shot.hit}>{shot.hit ? "Hit" : "Miss"}</small>
                </span>
                <Odds words={`Fired ${shot.target}`} chance={shot.chance} look={verdictOn(shot)} />
                <Odds words={`Best ${shot.best_target}`} chance={shot.best_chance} look="best" />
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
