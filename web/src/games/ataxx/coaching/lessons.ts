import type { Coaching } from "../../../contract/coaching";

/** The positions that the lessons and the rules' pictures share. */
export const POSITIONS = {
  opening: "x5o/7/7/7/7/7/o5x x 0 1",
  alone: "6o/7/7/2x4/7/7/o6 x",
  crowd: "6o/7/3oo2/2x1o2/4o2/7/7 x",
  wall: "3-2o/3-3/3-3/2x-1o1/3-3/3-3/3-3 x",
  twoWays: "6o/7/4o2/1x2o2/2x4/7/7 x",
  hole: "6o/7/2ooo2/1xo1o2/2ooo2/7/6x x",
  cornered: "7/7/7/3x3/xx5/--x4/o-x4 x",
  lastThree: "7/7/2o1o2/7/2o4/4x2/6x x",
  lastCell: "ooooooo/ooooooo/ooooooo/xxo1ooo/xxxxxoo/xxxxxxx/xxxxxxx x",
};

export const LESSONS: Coaching["lessons"] = [
  {
    title: "Clone",
    rule: "A piece can grow a copy of itself on any empty cell that touches it, corners included.",
    situation: { position: POSITIONS.opening },
    steps: [
      {
        task: "You are Coral. Pick the piece on a7, then a cell beside it.",
        marks: { rings: ["b6"], arrows: [{ from: "a7", to: "b6" }] },
        answers: ["b6", "a6", "b7", "f1", "f2", "g2"],
        correction: "That was two cells away, so the piece jumped. Pick a cell that touches it.",
      },
    ],
    moral: "Two pieces became three. Whoever has more at the end wins.",
  },
  {
    title: "Jump",
    rule: "A piece can instead jump to any empty cell two away. It leaves its old cell empty.",
    situation: { position: POSITIONS.alone },
    steps: [
      {
        task: "Jump from c4 to the ring on e5.",
        marks: { rings: ["e5"], arrows: [{ from: "c4", to: "e5" }] },
        answers: ["c4e5"],
        correction: "A legal move, but not to the ring. Go two across and one up, to e5.",
      },
    ],
    moral: "A jump covers ground, straight or crooked, but it adds no piece.",
  },
  {
    title: "Convert",
    rule: "Wherever you land, every enemy piece that touches that cell turns to your colour.",
    situation: { position: POSITIONS.crowd },
    steps: [
      {
        task: "Land where you touch four cyan pieces at once.",
        marks: { rings: ["d4"] },
        answers: ["d4"],
        correction: "Only the pieces that touch your new cell turn, and d4 touches four. Try it.",
      },
    ],
    moral: "Four converted and one cloned: that is how a board turns.",
  },
  {
    title: "Blocked cells",
    rule: "Nothing can land on a steel plate, but a jump sails over plates and pieces alike.",
    situation: { position: POSITIONS.wall },
    steps: [
      {
        task: "Cross the wall and convert the piece that hides behind it.",
        answers: ["c4e4", "c4e3", "c4e5"],
        correction: "That does not touch f4. Jump the wall and land right beside it.",
      },
    ],
    moral: "A wall one cell thick stops clones, and never jumps.",
  },
  {
    title: "Clone if you can",
    rule: "When a clone and a jump reach the same cell, the clone leaves you a piece richer.",
    situation: { position: POSITIONS.twoWays },
    steps: [
      {
        task: "Both of your pieces can reach d4. Send the right one.",
        marks: { rings: ["d4"] },
        answers: ["d4"],
        correction: "Aim for d4, which touches two cyan pieces, and get there by a clone.",
        slips: { b4d4: "The right cell, but b4 had to jump and is now empty. Clone from c3." },
      },
    ],
    moral: "Five pieces where the jump made four, and no gap left behind.",
  },
  {
    title: "Mind the holes",
    rule: "An empty cell among your own pieces is a hole, and an enemy can jump into it.",
    situation: { position: POSITIONS.hole },
    steps: [
      {
        task: "Cyan has left a hole. Find the move that converts eight.",
        answers: ["b4d4"],
        correction: "There is more to be had. Jump from b4 into the middle of the ring.",
      },
    ],
    moral: "All eight! Before you jump, look at the hole that you would leave.",
  },
  {
    title: "Passing",
    rule: "A side with no empty cell within reach must pass. Nobody may pass by choice.",
    situation: { position: POSITIONS.cornered },
    steps: [
      {
        task: "Cyan has one cell left to jump to. Clone into it.",
        answers: ["c3"],
        replies: ["0000"],
        correction: "Cyan can still get out. Fill c3 with a clone, so that no other cell opens.",
      },
    ],
    moral: "Cyan is walled off and must pass, while you fill the rest of the board.",
  },
  {
    title: "Wipe out",
    rule: "A side that loses its last piece loses the game on the spot.",
    situation: { position: POSITIONS.lastThree },
    steps: [
      {
        task: "Convert all three cyan pieces in one move.",
        answers: ["e2d4"],
        correction: "Cyan survives that. Only d4 touches all three, and e2 can jump there.",
      },
    ],
    moral: "Not one is left, so you win.",
  },
  {
    title: "The final count",
    rule: "When neither side can move, the game ends and the side with more pieces wins.",
    situation: { position: POSITIONS.lastCell },
    steps: [
      {
        task: "You trail by 21 to 27. Fill the last cell with a clone.",
        marks: { rings: ["d4"] },
        answers: ["d4"],
        correction: "A jump opens a cell for Cyan to answer in. Clone from a piece beside d4.",
      },
    ],
    moral: "You win by 27 to 22, on the very last move.",
  },
];
