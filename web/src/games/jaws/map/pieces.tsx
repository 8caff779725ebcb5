import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Place } from "../../../kit/cells";
import type { Scene } from "../../../kit/scene";
import { cycled } from "../art/picture";
import {
  ALARM,
  BARREL,
  CLOSED_SIGN,
  FIGURES,
  FLOATING_BARREL,
  POINTER,
  SWIMMERS,
  SWIMMING_FIN,
} from "../art/pieces";
import { RED_FLAG } from "../art/season";
import { type Art, Sprite } from "../art/sprite";
import { locate } from "../compass";
import type { Beach, Board } from "../types.gen";
import { floatPlace, memberPlace, offshore, onTheSand, sharkPlace, storePlace, swimmerPlace } from "./places";
import { placed, shifted } from "./terrain-map";

interface SpotProps {
  at: Place;
  /** What the script finds it by. */
  part?: string;
  class?: string;
  children: ComponentChildren;
}

export function Spot({ at, part, class: className = "", children }: SpotProps): JSX.Element {
  // Neighbours bob out of step.
  const lag = `${-Math.round((at.column * 370 + at.row * 610) % 960)}ms`;
  return (
    <div class={`spot ${className}`} data-part={part} style={{ ...placed(at), "--lag": lag }}>
      {children}
    </div>
  );
}

export function swimmerArt(cell: string, swimmer: number): (typeof SWIMMERS)[number] {
  const { column, row } = locate(cell);
  return cycled(SWIMMERS, column + row + swimmer);
}

function Barrels({ art, barrels }: { art: Art; barrels: number }): JSX.Element {
  return (
    <>
      <Sprite art={art} />
      {barrels > 1 && <b class="pile">{barrels}</b>}
    </>
  );
}

function Bathers({ board, beach }: { board: Board; beach: Beach }): JSX.Element {
  const { cell, swimmers, closed, panic } = beach;
  const eaten = board.issues.at(-1)?.report?.kills.find((kill) => kill.cell === cell)?.count;
  const covered = board.members.some((member) => member.cell === cell);
  return (
    <>
      {Array.from({ length: swimmers }, (_, i) => (
        <Spot key={i} at={swimmerPlace(board, cell, i)} part={`swimmer ${cell} ${i}`}>
          <Sprite art={swimmerArt(cell, i)} />
        </Spot>
      ))}
      {closed && (
        <Spot at={offshore(board, cell, -0.1)} part={`sign ${cell}`}>
          <Sprite art={CLOSED_SIGN} />
        </Spot>
      )}
      {panic > 0 && (
        <Spot at={onTheSand(board.map.rows, locate(cell), 0.34)} part={`flag ${cell}`} class="raised">
          <Sprite art={RED_FLAG} />
          <b class="pile">{panic}</b>
        </Spot>
      )}
      {covered && swimmers > 0 && (
        <Spot at={shifted(locate(cell), 0.42, 0.42)} class="raised">
          <b class="badge">{swimmers}</b>
        </Spot>
      )}
      {eaten && (
        <Spot at={shifted(locate(cell), 0.42, -0.42)} part={`toll ${cell}`} class="raised">
          <b class="badge bitten">-{eaten}</b>
        </Spot>
      )}
    </>
  );
}

/** Remembers who last travelled west, and so faces that way. */
function useWestward({ ply }: Scene<Board>): ReadonlySet<string> {
  const westward = useRef(new Set<string>()).current;
  for (const { piece = "shark", from, to } of ply?.events ?? []) {
    const way = from && to ? locate(to).column - locate(from).column : 0;
    if (way < 0) westward.add(piece);
    if (way > 0) westward.delete(piece);
  }
  return westward;
}

interface PiecesProps {
  scene: Scene<Board>;
  /** The member whom the buttons move. */
  chosen?: string;
  /** Who plays each member, in a crew of several players. */
  players?: ReadonlyMap<string, { name: string }>;
}

/** Everything that comes and goes on the map. */
export function Pieces({ scene, chosen, players }: PiecesProps): JSX.Element {
  const { board } = scene.view;
  const westward = useWestward(scene);
  const facing = (piece: string): string => (westward.has(piece) ? "westward" : "");
  const crowded = (cell: string): boolean => board.members.filter((each) => each.cell === cell).length > 1;
  const stores = [...board.docks, ...(board.shop ? [board.shop] : [])].filter((store) => store.barrels > 0);
  return (
    <>
      {board.beaches.map((beach) => (
        <Bathers key={beach.cell} board={board} beach={beach} />
      ))}
      {stores.map(({ cell, barrels }) => (
        <Spot key={`store ${cell}`} at={storePlace(board, cell)} part={`store ${cell}`} class="raised">
          <Barrels art={BARREL} barrels={barrels} />
        </Spot>
      ))}
      {board.members.map(({ id, cell }) => (
        <Spot
          key={id}
          at={memberPlace(board, id)}
          part={id}
          class={`crew-${id} ${crowded(cell) ? "crowded" : ""}`}
        >
          <Sprite art={FIGURES[id]} class={facing(id)} />
          {players && <span class="player-tag">{players.get(id)?.name}</span>}
          {id === chosen && <Sprite art={POINTER} class="overhead" />}
        </Spot>
      ))}
      {board.floating.map(({ cell, barrels, triggered }) => (
        <Spot key={`float ${cell}`} at={floatPlace(board, cell)} part={`float ${cell}`}>
          <Barrels art={FLOATING_BARREL} barrels={barrels} />
          {triggered && <Sprite art={ALARM} class="overhead alarm" />}
        </Spot>
      ))}
      {board.shark?.cell && (
        <Spot at={sharkPlace(board, board.shark.cell)} part="shark" class="raised">
          <Sprite art={SWIMMING_FIN} class={facing("shark")} />
        </Spot>
      )}
    </>
  );
}

/** The names of beaches and docks, so that the paper and the panels can be read against the map. */
export function PlaceNames({ board }: { board: Board }): JSX.Element {
  return (
    <>
      {[...board.beaches, ...board.docks].map(({ cell, name }) => {
        const at = locate(cell);
        const above = at.row > 0 && (board.map.rows[at.row + 1]?.[at.column] ?? "#") === "#";
        return (
          <Spot key={cell} at={shifted(at, 0, above ? -0.64 : 0.64)}>
            <span
              class="place-name"
              data-above={above}
              data-column={{ 0: "first", [board.map.width - 1]: "last" }[at.column]}
            >
              {name}
            </span>
          </Spot>
        );
      })}
    </>
  );
}
