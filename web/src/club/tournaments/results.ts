import type { Tournament, TournamentPairing, TournamentPlayer } from "../../api/tournaments";

/** What became of one round for one player. */
export interface Result {
  kind: "won" | "drawn" | "lost" | "bye" | "rest" | "playing" | "absent";
  points: number;
  opponent?: TournamentPlayer;
  /** Their seat in the pairing's first game. */
  seat?: number;
  forfeit?: boolean;
}

export function isOver({ games }: TournamentPairing): boolean {
  return games.every((game) => game.points !== undefined);
}

export function pointsOf({ games, bye = 0 }: TournamentPairing, side: number): number {
  return games.reduce((sum, game) => sum + (game.points?.[side] ?? 0), bye);
}

/** The players, each at the index of their number. */
export function byNumber({ standings }: Pick<Tournament, "standings">): TournamentPlayer[] {
  return [...standings].sort((a, b) => a.number - b.number);
}

function resultOf(pairing: TournamentPairing, seat: number, opponent?: TournamentPlayer): Result {
  const points = pointsOf(pairing, seat);
  if (!opponent) return { kind: points > 0 ? "bye" : "rest", points };
  const half = pairing.games.length / 2;
  const ended = points > half ? "won" : points < half ? "lost" : "drawn";
  const forfeit = pairing.games.every((game) => game.forfeit);
  return { kind: isOver(pairing) ? ended : "playing", points, opponent, seat, forfeit };
}

/** Each player's result in each round, by their number. */
export function resultsOf(tournament: Pick<Tournament, "standings" | "rounds">): Result[][] {
  const players = byNumber(tournament);
  return players.map(({ number }) =>
    tournament.rounds.map((round): Result => {
      const pairing = round.find((candidate) => candidate.players.includes(number));
      if (!pairing) return { kind: "absent", points: 0 };
      const seat = pairing.players.indexOf(number);
      return resultOf(pairing, seat, players[pairing.players[1 - seat] ?? -1]);
    }),
  );
}
