import type { JSX } from "preact";
import { request } from "../../api/request";
import type { Seating } from "../../api/types";
import type { Table } from "../../contract/table";
import { Button } from "../../kit/button";
import { tournamentOf } from "../players";
import { navigate } from "../router";
import { sitDown, startGame, startStop, stopOf } from "../seating";
import { meIn, teamOf } from "../team";

/** Starts a fresh game with the same set-up and players. The old one stays in My games. */
export function restart<Board>(table: Table<Board>): Promise<void> {
  const { game, seats, setup, clock, trial } = table.snapshot.peek();
  const stop = stopOf(table.snapshot.peek());
  if (stop) return startStop(game, stop);
  const { layout, position, variant } = setup;
  const roles = teamOf({ seats }).flatMap(({ roles, kind }) =>
    roles.map(({ id }) => [id, kind === "computer" ? kind : "human"]),
  );
  return startGame({
    game,
    seats: [seats[0].player, seats[1].player],
    roles: roles.length > 0 ? Object.fromEntries(roles) : undefined,
    layout,
    position,
    variant,
    clock,
    trial,
  });
}

/** Goes to the rematch that two friends have agreed, to play or to watch. */
export async function joinRematch<Board>(table: Table<Board>): Promise<void> {
  const { id, rematch } = table.snapshot.peek();
  if (table.mine.length === 0) navigate(`/g/${rematch}`);
  else sitDown(await request<Seating>("POST", `/games/${id}/rematch`, { token: table.token }), "friends");
}

interface Props<Board> {
  table: Table<Board>;
  label: string;
}

/** The button for another game. Between friends it makes, or accepts, the offer. */
export function RematchButton<Board>({ table, label }: Props<Board>): JSX.Element | null {
  const { offer, rematch } = table.snapshot.value;
  if (tournamentOf(table.snapshot.value)) return null;
  if (table.mine.length === 0) {
    return rematch ? (
      <Button look="primary" icon="eye" href={`/g/${rematch}`}>
        Next game
      </Button>
    ) : null;
  }
  const offered = offer?.kind === "rematch";
  const waiting = offered && table.mine.some((seat) => seat === offer.by);
  const ask = (): Promise<void> => {
    if (!table.amongFriends) return restart(table);
    return rematch || table.friend === undefined ? joinRematch(table) : table.offer("rematch");
  };
  return (
    <Button look="primary" icon="again" disabled={waiting} onClick={ask}>
      {offered
        ? waiting
          ? "Offered"
          : "Accept rematch"
        : rematch && table.amongFriends
          ? "Join rematch"
          : label}
    </Button>
  );
}

/** Where a rematch stands with the friend, if there is anything to say. */
export function RematchNews<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const { offer, seats, rematch } = table.snapshot.value;
  if (rematch && table.amongFriends && meIn({ seats })) return <p role="status">A rematch has begun.</p>;
  if (table.friend === undefined || rematch) return null;
  const name = table.nameOf(table.friend);
  if (offer?.by === table.friend) return <p role="status">{name} asks for a rematch.</p>;
  return offer && !seats[table.friend].connected ? (
    <p role="status">{name} is away, so the offer will wait.</p>
  ) : null;
}
