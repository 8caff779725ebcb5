import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type ClubGame, type ClubSide, callOff, fetchClubGame } from "../api/lobby";
import { SEATS } from "../api/types";
import type { Table } from "../contract/table";
import { Button } from "../kit/button";
import { useLoaded } from "../kit/loading";
import { announce, toast } from "../kit/notices";
import { nextGames, refreshInbox } from "../shell/inbox";
import { inClub, tournamentOf } from "../shell/players";
import { navigate } from "../shell/router";
import { engaged } from "./doorbell";
import { standing } from "./me";
import { MemberName } from "./member";
import { RatingChange } from "./rating-change";
import { clockInWords, profilePath, ratingInWords } from "./terms";
import "./stakes.css";

interface Props<Board> {
  table: Table<Board>;
}

function useClubGame<Board>(table: Table<Board>): ClubGame | undefined {
  const snapshot = table.snapshot.value;
  const keys = [snapshot.outcome === null, table.online.value];
  return useLoaded(async () => (inClub(snapshot) ? fetchClubGame(snapshot.id) : undefined), keys).value;
}

/** The way on from a table: to the next game that waits, or back to where this one came from. */
function Onward<Board>({ table }: Props<Board>): JSX.Element | null {
  const snapshot = table.snapshot.value;
  const games = nextGames.value;
  const tournament = tournamentOf(snapshot);
  const { outcome, moves } = snapshot;
  if (games[0] && !(outcome && tournament))
    return (
      <Button look={outcome || moves.length > 0 ? "plain" : "primary"} icon="next" href={`/g/${games[0].id}`}>
        Next game ({games.length})
      </Button>
    );
  if (tournament)
    return (
      <Button icon="medal" href={`/club/tournaments/${tournament}`}>
        The tournament
      </Button>
    );
  return inClub(snapshot) ? (
    <Button icon="person" href="/club">
      The club
    </Button>
  ) : null;
}

function Player({ side: { member, rating } }: { side: ClubSide }): JSX.Element {
  return (
    <span class="club-player">
      <MemberName person={member} href={profilePath(member)} />
      {rating && <b>{ratingInWords(rating)}</b>}
    </span>
  );
}

/** Whether the player sits at a tournament's live game to which the other has not come. */
function awaitedInTournament<Board>({ snapshot, friend }: Table<Board>): boolean {
  const { origin, outcome, clock, ticking, seats } = snapshot.value;
  const absent = friend !== undefined && !seats[friend].connected;
  return absent && tournamentOf({ origin }) !== undefined && !outcome && !clock?.days && !ticking;
}

function Strip<Board>({ table }: Props<Board>): JSX.Element {
  const snapshot = table.snapshot.value;
  const { id, rated, clock, can } = snapshot;
  const sides = useClubGame(table)?.sides;
  const giveUp = async (): Promise<void> => {
    await callOff(id, table.token);
    navigate("/club", "replace");
    toast("The game is called off, and counts for nothing.");
  };
  if (can.call_off && table.friend !== undefined)
    return (
      <div class="club-strip">
        <p role="status">Waiting for {table.nameOf(table.friend)} to come. No clock runs yet.</p>
        <Button icon="close" onClick={giveUp}>
          Call off
        </Button>
      </div>
    );
  if (awaitedInTournament(table))
    return (
      <div class="club-strip">
        <p role="status">Your opponent has five minutes to come, or forfeits. No clock runs meanwhile.</p>
      </div>
    );
  return (
    <div class="club-strip">
      <p>
        <b>{rated ? "Rated" : "Casual"}</b> <span>{clockInWords(clock)}</span>
      </p>
      <div>{sides && SEATS.map((seat) => <Player key={seat} side={sides[seat]} />)}</div>
      {!engaged.value && <Onward table={table} />}
    </div>
  );
}

/** Under a club game or a slow one: what it is played for, and the way to the next. */
export function ClubBrief<Board>({ table }: Props<Board>): JSX.Element | null {
  const snapshot = table.snapshot.value;
  const { outcome, clock, waiting, turn } = snapshot;
  const withPerson = table.friend !== undefined && standing.value.club;
  const live = withPerson && !outcome && !waiting && !clock?.days;
  useEffect(() => {
    engaged.value = live;
    return () => {
      engaged.value = false;
    };
  }, [live]);
  useEffect(() => {
    if (withPerson && clock?.days) void refreshInbox();
  }, [turn]);
  return inClub(snapshot) || (withPerson && clock?.days) ? <Strip table={table} /> : null;
}

/** In the result of a club game: what it did to the player's rating, and the way on. */
export function ClubRewards<Board>({ table }: Props<Board>): JSX.Element {
  const seat = table.mine[0] ?? 0;
  const game = useClubGame(table);
  const side = game?.sides[seat];
  useEffect(() => {
    if (side?.after && table.endedHere) announce(`Your rating is now ${side.after}.`);
  }, [side?.after]);
  return (
    <div class="club-rewards">
      {side?.after ? (
        <a href={profilePath(side.member)}>
          <small>Your club rating</small>
          <RatingChange side={side} />
        </a>
      ) : (
        <p>{game && (game.rated ? "Your rating will follow." : "This game was not rated.")}</p>
      )}
      <Onward table={table} />
    </div>
  );
}
