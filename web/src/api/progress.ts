import { request } from "./request";
import type { Seating } from "./types";
import type { Calendar, Daily, Earned, Progress, Quest } from "./types.gen";

export type { Daily, Earned, Medal, Progress, Quest, Rating, RatingChange, Stop } from "./types.gen";

/** A day begins at the player's midnight, not the server's. */
export function calendar(now = new Date()): Required<Calendar> {
  const offset = -now.getTimezoneOffset();
  return { date: new Date(now.getTime() + offset * 60_000).toISOString().slice(0, 10), offset };
}

function todayQuery(): string {
  const { date, offset } = calendar();
  return `date=${date}&offset=${offset}`;
}

export function fetchProgress(): Promise<Progress> {
  return request("GET", `/progress?${todayQuery()}`);
}

export function fetchToday(): Promise<Record<string, Daily>> {
  return request("GET", `/today?${todayQuery()}`);
}

export function fetchQuest(game: string): Promise<Quest> {
  return request("GET", `/quests/${game}`);
}

export function fetchEarned(id: string): Promise<Earned> {
  return request("GET", `/games/${id}/earned`);
}

export function createFairMatch(game: string, seat: number): Promise<Seating> {
  return request("POST", "/fair", { body: { game, seat } });
}

export function createStop(game: string, stop: string): Promise<Seating> {
  return request("POST", `/quests/${game}/${stop}`);
}

/** The day's game, which is the same one however often it is asked for. */
export function createDaily(game: string): Promise<Seating> {
  return request("POST", `/today/${game}`, { body: calendar() });
}
