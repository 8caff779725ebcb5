import type { JSX } from "preact";
import { suggestOpponent } from "../../api/coach";
import { isSeat } from "../../api/types";
import type { Table } from "../../contract/table";
import { Avatar } from "../../kit/avatar";
import { Button } from "../../kit/button";
import { useLoaded } from "../../kit/loading";
import { characterFor } from "../cast";
import { gameAgainst } from "../opponent";
import { startGame } from "../seating";
import "./next-opponent.css";

/** Suggests the opponent that the player would beat about half the time. */
export function NextOpponent<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const { value: suggestion, error } = useLoaded(() => suggestOpponent(table.info.name), []);
  // The result stands without this advice, so a failure to get it is not worth a word.
  if (error !== undefined) return null;
  if (!suggestion || !isSeat(suggestion.seat)) return <div class="next-opponent" />;
  const { opponent, seat, called, text } = suggestion;
  const snapshot = table.snapshot.value;
  const character = characterFor(table.game, { player: opponent }, seat);
  return (
    <div class="next-opponent">
      <Avatar character={character} mood="calm" />
      <p>{text}</p>
      <Button onClick={() => startGame({ ...gameAgainst(snapshot, opponent, seat), clock: snapshot.clock })}>
        {snapshot.seats[seat].player === opponent ? "Stay with" : "Try"} {called}
      </Button>
    </div>
  );
}
