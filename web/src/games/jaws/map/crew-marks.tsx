import type { JSX } from "preact";
import { ICONS } from "../art/icons";
import { Sprite } from "../art/sprite";
import { locate } from "../compass";
import type { Crewmates } from "../crewmates";
import { Spot } from "./pieces";
import "./crew-marks.css";

/** The cells that the crew are pointing at, each in its pointer's colour. */
export function Pointers({ crew }: { crew: Crewmates }): JSX.Element {
  return (
    <>
      {crew.pointing?.shown.map(({ id, cell, role }) => (
        <Spot key={id} at={locate(cell)} class={`pointed crew-${role}`}>
          <i />
          <Sprite art={ICONS.point} />
          <span class="player-tag">{crew.players.get(role)?.name}</span>
        </Spot>
      ))}
    </>
  );
}
