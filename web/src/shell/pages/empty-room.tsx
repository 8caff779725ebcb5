import type { JSX } from "preact";
import { useBoxes } from "../boxes";
import { gameInfo } from "../catalog";
import lamp from "./lamp.svg";
import "./empty-room.css";

/** Says why a page has nothing to show, and offers the games. */
export function EmptyRoom({ children }: { children: string }): JSX.Element {
  return (
    <div class="empty-room">
      <img src={lamp} alt="" />
      <p>{children}</p>
      <nav aria-label="Games">
        {useBoxes().map(({ name, lid }) => (
          <a key={name} href={`/${name}`}>
            <img src={lid} alt="" />
            {gameInfo(name).title}
          </a>
        ))}
      </nav>
    </div>
  );
}
