import type { Rulebook } from "../../../contract/coaching";
import { POSITIONS } from "./lessons";

export const RULEBOOK: Rulebook = {
  gist: "Two colonies of blobs fight over a grid. Spread by cloning, strike by jumping, and turn every enemy that you land beside. Have the most pieces when the board fills up.",
  chapters: [
    {
      title: "Setting out",
      paragraphs: [
        "The board is seven cells each way. The level decides where each side starts, and which cells are blocked by steel plates.",
        "Coral moves first, and then the sides take turns. A turn is one clone or one jump, and always ends on an empty cell.",
      ],
      diagram: {
        situation: { position: POSITIONS.opening },
        caption: "The open board: a piece in each corner.",
      },
    },
    {
      title: "Clone one cell",
      paragraphs: [
        "Pick one of your pieces, and then any of the eight cells that touch it. A new piece grows there and the old one stays, so you have one more than before.",
      ],
      diagram: {
        situation: { position: POSITIONS.alone },
        marks: { rings: ["b5", "c5", "d5", "b4", "d4", "b3", "c3", "d3"] },
        sequel: ["d5"],
        caption: "The eight cells that c4 can clone to.",
      },
    },
    {
      title: "Or jump two",
      paragraphs: [
        "A piece can jump to any of the sixteen cells that are two away: straight, diagonally, or two along and one aside. Its old cell is left empty.",
        "Whatever lies between makes no difference, so a jump clears pieces and plates.",
      ],
      diagram: {
        situation: { position: POSITIONS.wall },
        marks: { rings: ["e5"], arrows: [{ from: "c4", to: "e5" }] },
        sequel: ["c4e5"],
        caption: "Coral jumps the wall.",
      },
    },
    {
      title: "Convert the neighbours",
      paragraphs: [
        "After either kind of move, all the enemy pieces that touch the cell where you landed become yours. It goes no further: a converted piece converts nothing.",
        "This makes a gap among your own pieces dangerous. Think twice before jumping out of a crowd.",
      ],
      diagram: {
        situation: { position: POSITIONS.hole },
        marks: { rings: ["d4"], arrows: [{ from: "b4", to: "d4" }] },
        sequel: ["b4d4"],
        caption: "A jump into a hole converts eight.",
      },
    },
    {
      title: "Passing",
      paragraphs: [
        "If none of your pieces can reach an empty cell, your turn is passed for you. As long as you have any move, you must make one.",
      ],
      diagram: {
        situation: { position: POSITIONS.cornered },
        marks: { rings: ["c3"] },
        sequel: ["c3", "0000"],
        caption: "Once c3 is filled, Cyan has no move.",
      },
    },
    {
      title: "Who wins",
      paragraphs: [
        "The game stops when one side is wiped out, or when nobody can move. The larger side wins, equal sides draw, and empty cells score for neither.",
        "It also stops after 100 turns running with no clone, and the pieces are counted in the same way. In a timed game, running out of time loses.",
      ],
      diagram: {
        situation: { position: POSITIONS.lastCell },
        marks: { rings: ["d4"] },
        sequel: ["d4"],
        caption: "The last cell turns 21–27 into 27–22.",
      },
    },
  ],
};
