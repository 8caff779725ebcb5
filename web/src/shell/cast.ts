import type { Opponent, Seat } from "../api/types";
import type { GameModule } from "../contract/game-module";
import type { Character } from "../kit/avatar";
import { gameInfo } from "./catalog";

/** A computer in a seat. The server describes one that the catalogue does not list, such as "rating:1500". */
type Seated = { player: string } & Partial<Pick<Opponent, "title" | "character">>;

/** The computer players that can take a seat, gentlest first. */
export function opponentsFor(game: string, seat: Seat): Opponent[] {
  return gameInfo(game).opponents.filter(({ seats }) => seats.includes(seat));
}

/** The player of that rating. */
export function ratedPlayer(rating: number): string {
  return `rating:${rating}`;
}

/** A player of any rating has the character of the nearest level. */
function identifyRated(game: string, player: string, seat: Seat): Opponent | undefined {
  const rating = Number(player.match(/^rating:(\d+)$/)?.[1]);
  if (!rating) return undefined;
  const gap = (level: Opponent): number => Math.abs((level.rating ?? 0) - rating);
  const levels = opponentsFor(game, seat).filter(({ level }) => level);
  const character = levels.sort((a, b) => gap(a) - gap(b))[0]?.character;
  return { name: player, seats: [seat], title: `Rated ${rating}`, rating, character };
}

export function identify(game: string, { player, title, character }: Seated, seat: Seat): Opponent {
  const listed = opponentsFor(game, seat).find(({ name }) => name === player);
  const rated = title ? undefined : identifyRated(game, player, seat);
  return listed ?? rated ?? { name: player, seats: [seat], title: title || player, character };
}

/** The name, face and voice of a computer in a seat. */
export function characterFor(
  game: Pick<GameModule, "name" | "faces" | "stranger">,
  seated: Seated,
  seat: Seat,
): Character {
  const { character, title } = identify(game.name, seated, seat);
  return { ...((character && game.faces[character.face]) ?? game.stranger), name: character?.name ?? title };
}

/** What lists call a computer: "Gobbler", or "Oolu (Strength 3)" if its character plays others too. */
export function fullName(game: string, seated: Seated, seat: Seat): string {
  const { name, character, title } = identify(game, seated, seat);
  if (!character) return title;
  const shared = opponentsFor(game, seat).some(
    (other) => other.name !== name && other.character?.face === character.face,
  );
  return shared ? `${character.name} (${title})` : character.name;
}
