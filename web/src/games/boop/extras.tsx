import type { ComponentChildren, JSX } from "preact";
import type { GameEvent } from "../../api/types";
import { placeOf } from "../../kit/cells";
import { PieceArt } from "./art/pieces";
import { HEART, SPARKLE } from "./art/trinkets";
import { afterBoops, ofKind, type Pieces, pieceOf, SQUARES } from "./squares";

const GLITTER = ["top", "right", "left", "low"];

function Extra({
  part,
  square,
  children,
}: {
  part: string;
  square: string;
  children: ComponentChildren;
}): JSX.Element {
  const { column, row } = placeOf(SQUARES, square);
  return (
    <div
      class="extra"
      data-extra={`${part} ${square}`}
      style={{ "--column": `${column}`, "--row": `${row}` }}
    >
      {children}
    </div>
  );
}

function Glitter({ square, shape }: { square: string; shape: string }): JSX.Element {
  return (
    <Extra part="glitter" square={square}>
      {GLITTER.map((name) => (
        <svg
          key={name}
          class="glitter"
          data-heart={shape === HEART}
          viewBox="-12 -12 24 24"
          aria-hidden="true"
        >
          <path d={shape} />
        </svg>
      ))}
    </Extra>
  );
}

/** What a move's script needs that the new position lacks: pieces that left it, and glitter. Unseen at rest. */
export function Extras({ before, events }: { before: Pieces; events: readonly GameEvent[] }): JSX.Element {
  const midway = afterBoops(before, events);
  const squaresOf = (kind: "graduated" | "won"): string[] =>
    ofKind(events, kind).flatMap((event) => event.cells);
  return (
    <>
      {ofKind(events, "fell").map((event) => (
        <Extra key={event.from} part="faller" square={event.from ?? ""}>
          <PieceArt {...pieceOf(event)} startled />
        </Extra>
      ))}
      {squaresOf("graduated").map((square) => {
        const piece = midway.get(square);
        return (
          piece && (
            <div key={square}>
              <Extra part="pupil" square={square}>
                <div class="boop-piece" data-piece={square}>
                  <PieceArt {...piece} />
                </div>
              </Extra>
              <Extra part="graduate" square={square}>
                <PieceArt seat={piece.seat} kind="cat" />
              </Extra>
              <Glitter square={square} shape={SPARKLE} />
            </div>
          )
        );
      })}
      {squaresOf("won").map((square) => (
        <Glitter key={square} square={square} shape={HEART} />
      ))}
    </>
  );
}
