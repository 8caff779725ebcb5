import type { Coaching, Palette } from "../../../contract/coaching";
import { count } from "../../../kit/words";
import { Occupant } from "../board/blob";
import { Board } from "../board/board";
import { Cabinet } from "../board/cabinet";
import { inWords, SIZE } from "../cells";
import { FACES } from "../characters/cast";
import type { Board as Picture } from "../types.gen";
import { LESSONS, POSITIONS } from "./lessons";
import { RULEBOOK } from "./rulebook";

const palette: Palette = {
  size: SIZE,
  opening: POSITIONS.opening,
  brushes: [
    { letter: "x", label: inWords("x") },
    { letter: "o", label: inWords("o") },
    { letter: "-", label: inWords("blocked") },
  ],
  counters: [],
  Piece: ({ letter }) => <Occupant content={letter === "-" ? "blocked" : letter} />,
  Frame: Cabinet,
  cell: (content) => ({ class: "socket", content }),
};

const coaching: Coaching<Picture> = {
  teacher: FACES.zenk,
  lessons: LESSONS,
  rulebook: RULEBOOK,
  Board,
  tally: (view, seat) => count(view.board.counts[seat], "piece"),
  palette,
};

export default coaching;
