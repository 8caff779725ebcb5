import type { Rulebook } from "../../../contract/coaching";
import { POSITIONS } from "./lessons";

export const RULEBOOK: Rulebook = {
  gist: "Kittens jump on a bed, and every landing bounces the neighbours away. Line up three kittens to grow them into cats. Line up three cats to win.",
  chapters: [
    {
      title: "Place and boop",
      paragraphs: [
        "Each side owns eight pieces, all kittens at first. Ginger starts. On your turn you must put a kitten or a cat from your basket on an empty square.",
        "The new piece boops all that touch it, of either side, one square directly away from itself. Those pieces do not boop in their turn.",
      ],
      diagram: {
        situation: { position: "6/2o3/2x1o1/3x2/6/6 x 0 0" },
        marks: { rings: ["d4"] },
        sequel: ["K@d4"],
        caption: "A kitten on d4 boops four neighbours.",
      },
    },
    {
      title: "Over the edge",
      paragraphs: [
        "A piece that is booped off the bed returns to its owner’s basket, ready to be placed again. A kitten is still a kitten, and a cat still a cat.",
      ],
      diagram: {
        situation: { position: POSITIONS.edge },
        marks: { rings: ["e4"] },
        sequel: ["K@e4"],
        caption: "The grey kitten has nowhere to go but down.",
      },
    },
    {
      title: "Who stays put",
      paragraphs: [
        "A piece cannot be booped into a square that is taken, so two in line hold firm against a push from the end.",
        "And a kitten is too light to move a cat. A cat moves kittens and cats alike.",
      ],
      diagram: {
        situation: { position: "6/1O4/2oo2/1o4/6/6 x 0 0" },
        marks: { rings: ["b4"] },
        sequel: ["K@b4"],
        caption: "Only b3 moves: b5 is a cat, and c4 is propped up.",
      },
    },
    {
      title: "Growing up",
      paragraphs: [
        "After the boop, look for a row: three of your pieces side by side, across, down or diagonally. Unless all three are cats, they leave the bed and go to your basket as cats.",
        "With several rows, you take one of your choice. If all eight of your pieces are on the bed, you may take any single one instead, and must if you have no row.",
      ],
      diagram: {
        situation: { position: POSITIONS.pair },
        marks: { rings: ["d3"] },
        sequel: ["K@d3"],
        caption: "Three kittens become three cats.",
      },
    },
    {
      title: "Winning",
      paragraphs: [
        "You win if, after your own boop, you have three cats in a row or all eight cats on the bed.",
        "Only the mover’s pieces count. If you boop your rival into a row, it waits, and counts on their turn if it is still there after their move.",
      ],
      diagram: {
        situation: { position: POSITIONS.twoCats },
        marks: { rings: ["e5"] },
        sequel: ["C@e5"],
        caption: "A third cat on the diagonal wins.",
      },
    },
    {
      title: "Draws",
      paragraphs: [
        "So that no game lasts for ever, it is a draw when the same position comes up a third time, or when each side has had 150 turns. In a timed game, running out of time loses.",
      ],
    },
  ],
};
