import type { JSX } from "preact";
import type { Tournament } from "../../api/tournaments";
import { MemberFace } from "../member";
import { Cup } from "./art";
import { nameOf, ordinal, score } from "./words";
import "./podium.css";

/** The first three. Those who share a rank stand on steps of one height. */
export function Podium({ of }: { of: Tournament }): JSX.Element | null {
  if (!of.standings[0]?.points) return null;
  return (
    <ol class="podium" aria-label="The podium">
      {of.standings.slice(0, 3).map((player) => (
        <li key={player.number} data-medal={player.rank}>
          <MemberFace face={player.member?.face} />
          <bdi>{nameOf(player)}</bdi>
          <div class="podium-step">
            <Cup place={player.rank} />
            <b>{ordinal(player.rank)}</b>
            <small>
              {score(player.points)} {player.points > 0 && player.points <= 1 ? "point" : "points"}
            </small>
          </div>
        </li>
      ))}
    </ol>
  );
}
