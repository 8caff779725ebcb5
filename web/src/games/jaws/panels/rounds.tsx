import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../../../contract/table";
import { toastError } from "../../../kit/notices";
import { pageOf } from "../../../kit/replay-pages";
import type { Picture } from "../art/picture";
import { BARREL, BITTEN_RING } from "../art/pieces";
import { POWER_ICONS } from "../art/season";
import { Sprite } from "../art/sprite";
import type { Board, Leg } from "../types.gen";
import { recap } from "./recap";
import "./rounds.css";

/** What stood out in a round, each in a word and a picture. */
function highlights({ issues, powers }: Board, { round, power }: Leg): [string, Picture][] {
  const { report, probes = [] } = issues[round - 1] ?? {};
  const found = powers
    .filter(({ id }) => id === power)
    .map(({ id }): [string, Picture] => [id, POWER_ICONS[id]]);
  if (report?.kills.length) found.push(["attack", BITTEN_RING]);
  if (probes.some(({ answer }) => answer === "tag")) found.push(["tag", BARREL]);
  return found;
}

/** Goes to a round as the crew left it. */
async function showRound({ history, snapshot }: Table<Board>, round: number): Promise<void> {
  for (let page = pageOf(snapshot.peek().plies); page >= 0; page--) {
    const { frames } = await history.pages.page(page);
    const last = frames.findLast(
      ({ view: { board } }) => board.round <= round && ["crew", "over"].includes(board.phase),
    );
    if (last) return history.go(last.number);
  }
}

/** A finished hunt, round by round. */
export function Rounds({ table }: { table: Table<Board> }): JSX.Element {
  const whole = table.snapshot.value.board;
  const trail = whole.shark?.trail ?? [];
  const shown = table.scene.value.view.board.shark?.trail.length ?? 0;
  const leg = trail[shown - 1];
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.children[shown - 1]?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [shown]);
  return (
    <div class="rounds">
      <p aria-live="polite">
        {leg && <b>Round {leg.round}. </b>}
        {leg ? recap(whole, leg) : "The shark has not swum yet."}
      </p>
      <div class="rounds-list" ref={list}>
        {trail.map((each) => {
          const marks = highlights(whole, each);
          return (
            <button
              key={each.round}
              type="button"
              class="hunt-key"
              aria-label={[`Round ${each.round}`, ...marks.map(([word]) => word)].join(", ")}
              aria-pressed={each === leg}
              onClick={() => showRound(table, each.round).catch(toastError)}
            >
              {each.round}
              <span>
                {marks.map(([word, art]) => (
                  <Sprite key={word} art={art} />
                ))}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
