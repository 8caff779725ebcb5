import type { Tournament, TournamentPlayer, TournamentSummary } from "../../api/tournaments";
import { count } from "../../kit/words";
import { gameInfo } from "../../shell/catalog";
import { nameOfMember } from "../member";
import { clockInWords } from "../terms";
import { isOver, type Result } from "./results";

export function tournamentPath(id: string): string {
  return `/club/tournaments/${id}`;
}

/** 2½, as a scoresheet has it. */
export function score(points: number): string {
  const whole = Math.floor(points);
  const part = ["", "¼", "½", "¾"][(points - whole) * 4] ?? "";
  return whole === 0 && part ? part : `${whole}${part}`;
}

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(rank: number): string {
  return rank + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}

export function nameOf(player?: TournamentPlayer): string {
  return nameOfMember(player?.member);
}

export function formatInWords({ format, length }: TournamentSummary): string {
  return format === "swiss" ? `Swiss, ${count(length, "round")}` : "Round robin";
}

export function termsOf(t: TournamentSummary): string[] {
  const board = [gameInfo(t.game).title, t.layout, t.variant].filter(Boolean).join(", ");
  return [board, formatInWords(t), clockInWords(t.clock), t.rated ? "Rated" : "Casual"];
}

export function phaseInWords({ phase, round, length }: TournamentSummary): string {
  const running = `Round ${round} of ${length}`;
  return { open: "Open to join", running, finished: "Finished", cancelled: "Cancelled" }[phase];
}

/** How much of the round is still to be played. */
export function stillPlaying({ rounds }: Tournament): string {
  const boards = rounds.at(-1)?.filter((pairing) => !isOver(pairing)) ?? [];
  return `${count(boards.length, "board")} still playing`;
}

export function resultInWords({ kind, opponent, forfeit }: Result): string {
  const [name, how] = [nameOf(opponent), forfeit ? " by forfeit" : ""];
  return {
    won: `Beat ${name}${how}`,
    drawn: `Drew with ${name}`,
    lost: `Lost to ${name}${how}`,
    playing: `Playing ${name}`,
    bye: "Had a bye",
    rest: "Rested",
    absent: "Not paired",
  }[kind];
}
