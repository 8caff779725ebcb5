import type { Coaching } from "../../../contract/coaching";

/** The positions that the lessons and the rules' pictures share. */
export const POSITIONS = {
  opening: "6/6/6/6/6/6 x 0 0",
  neighbours: "6/6/2o3/3x2/6/6 x 0 0",
  edge: "6/6/5o/6/1x4/6 x 0 0",
  backToBack: "6/6/2oo2/1o4/6/6 x 0 0",
  pair: "6/4o1/6/1xx3/6/6 x 0 0",
  greyCat: "6/6/3O2/6/6/6 x 1 0",
  fiveInLine: "6/4o1/6/xx1xx1/6/2o3 x 0 0",
  sevenDown: "x1x1x1/6/x1x3/6/x1x3/5o x 0 0",
  threat: "6/6/2OO2/6/6/x5 x 1 1",
  twoCats: "6/1o4/3X2/2X1o1/6/6 x 1 0",
};

export const LESSONS: Coaching["lessons"] = [
  {
    title: "Place a kitten",
    rule: "You have eight kittens. On your turn, put one on any empty square of the bed.",
    situation: { position: POSITIONS.opening },
    steps: [
      {
        task: "You are Ginger. Put a kitten on one of the four middle squares.",
        marks: { rings: ["c3", "c4", "d3", "d4"] },
        answers: ["K@c3", "K@c4", "K@d3", "K@d4"],
        replies: ["K@f6"],
        correction: "That is allowed, but the middle is cosier. Pick one of the middle four.",
      },
    ],
    moral: "And Grey does the same. The middle is safest, as you are about to see.",
  },
  {
    title: "Boop!",
    rule: "A new piece bounces every piece that touches it one square away, yours included.",
    situation: { position: POSITIONS.neighbours },
    steps: [
      {
        task: "Land on d4, beside both kittens.",
        marks: { rings: ["d4"] },
        answers: ["K@d4", "K@c3"],
        correction: "Only the pieces that touch the new one move. On d4 you touch both.",
      },
    ],
    moral: "Both hopped straight away from you. A booped piece boops nobody else.",
  },
  {
    title: "Off the bed",
    rule: "A piece that is booped over the edge goes back to its owner’s basket.",
    situation: { position: POSITIONS.edge },
    steps: [
      {
        task: "Boop the grey kitten off the bed.",
        answers: ["K@e4", "K@e3", "K@e5"],
        correction: "It is still on the bed. Land on its inner side, so that it is pushed outwards.",
      },
    ],
    moral: "Thud. Grey can place it again, but that costs a whole turn.",
  },
  {
    title: "Back to back",
    rule: "A piece stays put if the square that it would be booped to is taken.",
    situation: { position: POSITIONS.backToBack },
    steps: [
      {
        task: "Land on b4, and watch which of its two neighbours moves.",
        marks: { rings: ["b4"] },
        answers: ["K@b4"],
        correction: "Try b4, at the end of Grey’s pair, to see it hold firm.",
      },
    ],
    moral: "c4 had a friend behind it and held firm. That is how rows get built.",
  },
  {
    title: "Grow up",
    rule: "Three of your pieces in a row, straight or diagonal, leave the bed and come back as cats.",
    situation: { position: POSITIONS.pair },
    steps: [
      {
        task: "Make a row of three ginger kittens.",
        answers: ["K@d3", "K@a3"],
        correction: "No row yet. Land at either end of your pair: they are back to back, so they stay.",
      },
    ],
    moral: "Three cats for your basket, and cats are what win the game.",
  },
  {
    title: "Cats are heavy",
    rule: "A kitten cannot boop a cat. A cat boops everybody.",
    situation: { position: POSITIONS.greyCat },
    steps: [
      {
        task: "First put a kitten on c4, beside the grey cat.",
        marks: { rings: ["c4"] },
        answers: ["K@c4"],
        replies: ["K@f1"],
        correction: "Pick your basket of kittens, and then c4.",
      },
      {
        task: "It never stirred. Now pick your cat from its basket (C) and land on d3.",
        marks: { rings: ["d3"] },
        answers: ["C@d3"],
        correction: "Pick the basket with the cat in it, and then d3.",
        slips: { "K@d3": "That was a kitten, and too light. Pick the basket with the cat first." },
      },
    ],
    moral: "Your cat shifted cat and kitten alike.",
  },
  {
    title: "Choose a row",
    rule: "If you have more than one row, you take back just one, and you choose which.",
    situation: { position: POSITIONS.fiveInLine },
    steps: [
      {
        task: "Fill the gap on c3. Then pick an end kitten to take its row.",
        marks: { rings: ["c3"] },
        answers: ["K@c3:a3b3c3", "K@c3:b3c3d3", "K@c3:c3d3e3"],
        correction: "Fill c3 to make five in a line, which is three rows to choose from.",
      },
    ],
    moral: "Three grew up, and the other two stay to start your next row.",
  },
  {
    title: "All eight",
    rule: "When all eight of your pieces are on the bed, you take one back, as a cat.",
    situation: { position: POSITIONS.sevenDown },
    steps: [
      {
        task: "Put your last kitten on e4. Then pick any kitten to grow up.",
        marks: { rings: ["e4"] },
        answers: ["K@e4:a6", "K@e4:c6", "K@e4:e6", "K@e4:a4", "K@e4:c4", "K@e4:e4", "K@e4:a2", "K@e4:c2"],
        correction: "Use e4 this time: it boops nobody, so all eight stay on the bed.",
      },
    ],
    moral: "So you always have a piece to place. Eight cats on the bed would win outright.",
  },
  {
    title: "Break up a pair",
    rule: "Two in a row are one move from three. Boop them apart from the side.",
    situation: { position: POSITIONS.threat },
    steps: [
      {
        task: "Grey is about to line up three cats. Split the pair with your cat.",
        answers: ["C@c3", "C@d3", "C@c5", "C@d5"],
        correction: "Grey’s cats still touch. Pick your cat, and land where it touches both of them.",
      },
    ],
    moral: "Now a cat between them would only boop them further apart.",
  },
  {
    title: "Three cats win",
    rule: "End your turn with three of your cats in a row, and you win.",
    situation: { position: POSITIONS.twoCats },
    steps: [
      {
        task: "Win the game in one move.",
        answers: ["C@e5", "C@b2"],
        correction: "Not yet. Pick your cat, and land at either end of your diagonal pair.",
        slips: {
          "K@e5": "A row with a kitten in it only grows up. Pick your cat for the same square.",
          "K@b2": "A row with a kitten in it only grows up. Pick your cat for the same square.",
        },
      },
    ],
    moral: "Purrfect.",
  },
];
