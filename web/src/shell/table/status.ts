import { isSeat, type Outcome, otherSeat } from "../../api/types";
import type { Table } from "../../contract/table";
import { capitalised } from "../../kit/words";
import { onlySeat } from "../players";
import { awaitedFor, hasVoted, meIn, namesOf, teamOf } from "../team";

const LOSERS_DEEDS = new Map([
  ["resignation", "resigned"],
  ["time", "ran out of time"],
  ["abandonment", "left the game"],
  ["forfeit", "forfeited the game"],
]);

type Players = Pick<Table<unknown>, "mine" | "nameOf">;

export function verdict(table: Players, outcome: Outcome): string {
  if (!isSeat(outcome.winner)) return outcome.code === "forfeit" ? "Not played" : "A draw";
  return outcome.winner === onlySeat(table.mine) ? "You win!" : `${table.nameOf(outcome.winner)} wins`;
}

/** One line on where the game stands, in step with the board. */
export function status<Board>(table: Table<Board>): string {
  const { outcome, paused, waiting, plies, seats } = table.snapshot.value;
  const lookingAt = table.history.at.value;
  if (lookingAt !== undefined) return lookingAt === 0 ? "At the start" : `Move ${lookingAt} of ${plies}`;
  if (outcome && !table.playback.busy.value) return verdict(table, outcome);
  if (table.playback.hurried) return "Playing it out";
  if (waiting) return teamOf({ seats }).length > 0 ? "Waiting for friends" : "Waiting for a friend";
  if (paused) return "Paused";
  const { turn, outcome: ended } = table.scene.value.view;
  if (ended || !isSeat(turn)) return "";
  if (hasVoted(meIn({ seats }), "end")) {
    const awaited = awaitedFor({ seats }, "end");
    return awaited.length > 0 ? `Waiting for ${namesOf(awaited)}` : "Ending the turn";
  }
  if (turn === onlySeat(table.mine)) return "Your turn";
  if (seats[turn].kind === "computer") return `${table.nameOf(turn)} is thinking`;
  return `${table.nameOf(turn)} to move`;
}

/** Why the game ended. The table's own reasons are put in terms of the players. */
export function cause(table: Players, { winner, code, reason }: Outcome): string {
  if (!isSeat(winner)) return code === "agreement" ? "Both sides agreed." : `${capitalised(reason)}.`;
  const deed = LOSERS_DEEDS.get(code);
  return deed ? `${table.nameOf(otherSeat(winner))} ${deed}.` : `${capitalised(reason)}.`;
}
