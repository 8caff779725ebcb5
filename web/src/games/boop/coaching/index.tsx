import type { Coaching, Palette } from "../../../contract/coaching";
import { Fit } from "../../../kit/fit";
import { count } from "../../../kit/words";
import { PieceArt } from "../art/pieces";
import { Bed } from "../board";
import { FACES } from "../cast";
import { type Piece, pieceName, SIZE, sideName } from "../squares";
import type { Board } from "../types.gen";
import { LESSONS, POSITIONS } from "./lessons";
import { RULEBOOK } from "./rulebook";
import "./coaching.css";

const PIECES_EACH = 8;

function pieceFor(letter: string): Piece {
  const small = letter.toLowerCase();
  return { seat: small === "x" ? 0 : 1, kind: letter === small ? "kitten" : "cat" };
}

const palette: Palette = {
  size: SIZE,
  opening: POSITIONS.opening,
  brushes: [..."xXoO"].map((letter) => ({ letter, label: pieceName(pieceFor(letter)) })),
  counters: [0, 1].map((seat) => ({ label: `${sideName(seat)}’s cats in hand`, most: PIECES_EACH })),
  Piece: ({ letter }) => (
    <div class="boop-piece">
      <PieceArt {...pieceFor(letter)} />
    </div>
  ),
  Frame: ({ children }) => (
    <Fit columns={SIZE} rows={SIZE} frame={0.3} class="quilt">
      {children}
    </Fit>
  ),
  cell: (piece, { column, row }) => ({
    content: (
      <>
        <div class="patch" data-fabric={1 + ((column + row) % 2)} />
        {piece}
      </>
    ),
  }),
};

const coaching: Coaching<Board> = {
  teacher: FACES.purl,
  lessons: LESSONS,
  rulebook: RULEBOOK,
  Board: Bed,
  tally({ board }, seat) {
    const { kittens, cats } = board.hands[seat];
    return `${count(kittens, "kitten")}, ${count(cats, "cat")}`;
  },
  palette,
};

export default coaching;
