import type { Signal } from "@preact/signals";
import type { NewGame, Seat } from "../../api/types";
import { preference } from "../../kit/preferences";
import { startGame } from "../seating";

/** Who plays, and for how long: the part of a set-up that every game shares. */
export interface TableChoice {
  against: "computer" | "screen" | "friend";
  /** The computer's name, such as "level:3". */
  player: string;
  side: "first" | "second" | "either";
  timed: boolean;
  minutes: number;
  increment: number;
  /** The days a move, in a slow game with a friend, or 0. */
  days: number;
}

/** A game's last choice, remembered. */
export function tableChoice(
  game: string,
  player: string,
  against: TableChoice["against"] = "computer",
): Signal<TableChoice> {
  return preference<TableChoice>(`table.${game}`, {
    against,
    player,
    side: "first",
    timed: false,
    minutes: 5,
    increment: 0,
    days: 0,
  });
}

export function change<Choice>(choice: Signal<Choice>, changes: Partial<Choice>): void {
  choice.value = { ...choice.value, ...changes };
}

export function seatFor(side: TableChoice["side"]): Seat {
  if (side === "either") return Math.random() < 0.5 ? 0 : 1;
  return side === "second" ? 1 : 0;
}

/** Only a friend's game can be slow. */
export function isSlow({ against, days }: TableChoice): boolean {
  return against === "friend" && days > 0;
}

export function clockFor(choice: TableChoice): NewGame["clock"] {
  if (isSlow(choice)) return { days: choice.days as 1 | 3 | 7, seconds: 0, increment: 0 };
  return choice.timed ? { seconds: choice.minutes * 60, increment: choice.increment } : undefined;
}

/** Starts the chosen table on a level, map or position. */
export function startTable(choice: TableChoice, game: Omit<NewGame, "seats" | "clock">): Promise<void> {
  const other = { computer: choice.player, screen: "human", friend: "friend" }[choice.against];
  return startGame({
    ...game,
    seats: seatFor(choice.side) === 0 ? ["human", other] : [other, "human"],
    clock: clockFor(choice),
  });
}
