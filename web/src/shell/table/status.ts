import { isSeat, type Outcome } from "../../api/types";
import { onlySeat } from "../players";
import type { Table } from "./table";

export function verdict<Board>(table: Table<Board>, outcome: Outcome): string {
  if (!isSeat(outcome.winner)) return "A draw";
  return outcome.winner === onlySeat(table.mine) ? "You win!" : `${table.nameOf(outcome.winner)} wins`;
}

/** One line on where the game stands, in step with the board. */
export function status<Board>(table: Table<Board>): string {
  const { outcome, paused, waiting, plies, seats } = table.snapshot.value;
  const lookingAt = table.history.at.value;
  if (lookingAt !== undefined) return lookingAt === 0 ? "At the start" : `Move ${lookingAt} of ${plies}`;
  if (outcome && !table.playback.busy.value) return verdict(table, outcome);
  if (waiting) return "Waiting for a friend";
  if (paused) return "Paused";
  const { turn, outcome: ended } = table.scene.value.view;
  if (ended || !isSeat(turn)) return "";
  if (turn === onlySeat(table.mine)) return "Your turn";
  if (seats[turn].kind === "computer") return `${table.nameOf(turn)} is thinking`;
  return `${table.nameOf(turn)} to move`;
}
