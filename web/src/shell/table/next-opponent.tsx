import type { JSX } from "preact";
import { suggestOpponent } from "../../api/coach";
import { isSeat } from "../../api/types";
import type { Table } from "../../contract/table";
import { Avatar } from "../../kit/avatar";
import { Button } from "../../kit/button";
import { useLoaded } from "../../kit/loading";
import { gameAgainst } from "../opponent";
import { opponentLabel } from "../players";
import { startGame } from "../seating";
import "./next-opponent.css";

/** Suggests the opponent that the player would beat about half the time. */
export function NextOpponent<Board>({ table }: { table: Table<Board> }): JSX.Element | null {
  const { value: suggestion, error } = useLoaded(() => suggestOpponent(table.info.name), []);
  // The result stands without this advice, so a failure to get it is not worth a word.
  if (error !== undefined) return null;
  if (!suggestion || !isSeat(suggestion.seat)) return <div class="next-opponent" />;
  const { opponent, seat, text } = suggestion;
  const snapshot = table.snapshot.value;
  const character = table.game.characterFor(opponent, seat);
  // A level goes by its number, and any other opponent by its character's name.
  const name = opponent.includes(":") ? opponentLabel(opponent) : character.name;
  return (
    <div class="next-opponent">
      <Avatar character={character} mood="calm" />
      <p>{text.replace(opponent.replace(":", " "), name)}</p>
      <Button onClick={() => startGame({ ...gameAgainst(snapshot, opponent, seat), clock: snapshot.clock })}>
        {snapshot.seats[seat].player === opponent ? "Stay with" : "Try"} {name}
      </Button>
    </div>
  );
}
