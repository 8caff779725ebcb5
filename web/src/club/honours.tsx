import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchRanking } from "../api/lobby";
import { Button } from "../kit/button";
import { Choices } from "../kit/choices";
import { useBoxes } from "../shell/boxes";
import { gameInfo } from "../shell/catalog";
import { me } from "./me";
import { MemberName } from "./member";
import { usePolled } from "./polling";
import { profilePath, ratingInWords } from "./terms";
import "./honours.css";

const POLL_MS = 30_000;
const LEADERS = 10;

/** Each game's table of ratings. The player's own line is shown wherever it stands. */
export function Honours(): JSX.Element {
  const boxes = useBoxes();
  const [game, setGame] = useState(boxes[0]?.name ?? "");
  const [whole, setWhole] = useState(false);
  const ranking = usePolled(() => fetchRanking(game), POLL_MS, [game]).value;
  const lines = (ranking?.members ?? []).map((member, i) => ({
    member,
    place: i + 1,
    own: member.id === me.value?.id,
  }));
  const shown = lines.filter(({ place, own }) => whole || own || place <= LEADERS);
  return (
    <section class="honours" aria-label="Ratings">
      <h2>Ratings</h2>
      <Choices
        legend="Game"
        hideLegend
        value={game}
        onChange={setGame}
        options={boxes.map(({ name }) => ({ value: name, label: gameInfo(name).title }))}
      />
      {shown.length > 0 && (
        <table>
          <thead>
            <tr>
              <th aria-label="Place">#</th>
              <th>Member</th>
              <th>Games</th>
              <th>Rating</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ member, place, own }) => (
              <tr key={member.id} data-own={own}>
                <td>
                  <span data-place={place}>{place}</span>
                </td>
                <td>
                  <MemberName person={member} href={profilePath(member)} />
                </td>
                <td>{member.games}</td>
                <td>{ratingInWords(member)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {shown.length < lines.length && <Button onClick={() => setWhole(true)}>Show all {lines.length}</Button>}
      {ranking?.members.length === 0 && (
        <p>The first rated game of {gameInfo(ranking.game).title} puts two names up here.</p>
      )}
      {shown.some(({ member }) => member.provisional) && <p>A rating with a ? is still settling.</p>}
    </section>
  );
}
