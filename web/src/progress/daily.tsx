import type { JSX } from "preact";
import { createDaily, type Daily } from "../api/progress";
import { gameInfo } from "../shell/catalog";
import { navigate } from "../shell/router";
import { sitDown } from "../shell/seating";

/** Goes to the day's puzzle, or its game. */
export async function openDaily(game: string, { id, kind }: Daily): Promise<void> {
  if (kind === "puzzle") navigate(`/${game}/puzzles?id=${encodeURIComponent(id)}`);
  else sitDown(await createDaily(game), "here");
}

export function dailyTitle(game: string, { kind, title }: Daily): string {
  return kind === "puzzle" ? `${gameInfo(game).title} puzzle` : title;
}

export function streakInWords(days: number): string {
  return `${days}-day streak`;
}

export const FLAME = "M0 10C-12 8-7-2-1-11 0-6 3-5 5-2 9 3 7 9 0 10z";

/** The sign of a streak. */
export function Flame(): JSX.Element {
  return (
    <svg class="icon" viewBox="-11 -12 22 24" aria-hidden="true">
      <path d={FLAME} fill="#ffb347" stroke="none" />
      <path d={FLAME} transform="translate(0 4) scale(.5)" fill="#fff6d0" stroke="none" />
    </svg>
  );
}
