import { isSeat, otherSeat, SEATS, type Seat, type Summary, type Tally } from "../../api/types";
import { count } from "../../kit/words";
import { fullName } from "../cast";
import { gameInfo } from "../catalog";
import { onlySeat, type Result, resultFor } from "../players";
import { namesOf } from "../team";

/** A computer player goes by the name that it has at the table. */
function nameIn({ game, seats }: Summary, seat: Seat): string | undefined {
  const { kind, name, team } = seats[seat];
  if (team) return namesOf(team.filter((player) => player.kind !== "computer"));
  if (kind !== "computer") return name;
  return fullName(game, seats[seat], seat);
}

/** Whom the viewer played, if they held one seat. */
export function opponentOf(summary: Summary): string | undefined {
  const me = onlySeat(summary.mine);
  return me === undefined ? undefined : nameIn(summary, otherSeat(me)) || "a friend";
}

/** "Ataxx against Oolu (Strength 3)". */
export function headline(summary: Summary): string {
  const { title } = gameInfo(summary.game);
  const opponent = opponentOf(summary);
  if (opponent && summary.mine.some((seat) => summary.seats[seat]?.team))
    return `${title} in a team against ${opponent}`;
  if (opponent) return `${title} against ${opponent}`;
  const names = SEATS.map((seat) => nameIn(summary, seat));
  return names.every(Boolean) ? `${title}: ${names.join(" v ")}` : `${title} for two`;
}

const UNITS: readonly [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 31_536_000_000],
  ["month", 2_592_000_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

export function ago(then: Date, now: Date): string {
  const elapsed = now.getTime() - then.getTime();
  const found = UNITS.find(([, ms]) => elapsed >= ms);
  if (!found) return "just now";
  return new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" }).format(
    -Math.floor(elapsed / found[1]),
    found[0],
  );
}

export function details({ game, layout, variant, plies, updated }: Summary, now: Date): string {
  // A game with secrets also records steps that no player would call a move.
  const length = plies > 0 && !gameInfo(game).secrets && count(plies, "move");
  return [layout && `on ${layout}`, variant, length, ago(new Date(updated), now)].filter(Boolean).join(" · ");
}

/** "Won", or with no one seat to speak for, "Ann won". */
export function resultLabel({ game, outcome, mine, seats, damaged }: Summary): string {
  if (damaged) return "Damaged";
  if (!outcome) return "Unfinished";
  if (!isSeat(outcome.winner)) return "Drawn";
  if (onlySeat(mine) === undefined)
    return `${seats[outcome.winner].name || gameInfo(game).seats[outcome.winner]} won`;
  return resultFor(outcome, mine) === "win" ? "Won" : "Lost";
}

/** How a game went for the viewer: "open" until it ends, and "theirs" with no one seat to speak for. */
export function standing({ outcome, mine }: Summary): Result | "open" | "theirs" {
  if (!outcome) return "open";
  return onlySeat(mine) === undefined ? "theirs" : resultFor(outcome, mine);
}

/** While a game goes on, a review could give away a secret or an edge over a friend. */
export function canReview({ game, outcome, plies, seats }: Summary): boolean {
  const guarded = gameInfo(game).secrets || seats.some((seat) => seat.kind === "remote");
  return plies > 0 && (outcome !== null || !guarded);
}

export type RecordRow = Pick<Tally, "game" | "won" | "drawn" | "lost"> & { opponent: string };

/** The viewer's record against each opponent, game by game, whichever seat it had. */
export function recordRows(tallies: readonly Tally[]): RecordRow[] {
  const rows = new Map<string, RecordRow>();
  for (const { game, player, seat, name, won, drawn, lost } of tallies) {
    const opponent = player ? fullName(game, { player }, seat as Seat) : name || "A friend";
    const key = `${game} ${opponent}`;
    const sum = rows.get(key) ?? { won: 0, drawn: 0, lost: 0 };
    rows.set(key, { game, opponent, won: sum.won + won, drawn: sum.drawn + drawn, lost: sum.lost + lost });
  }
  return [...rows].sort(([a], [b]) => a.localeCompare(b)).map(([, row]) => row);
}
