import { expect, test } from "vitest";
import { mergeTrees } from "./merge";
import { clockOf, meaningOf, readComment, redrawn, remarked } from "./notes";
import { amended, BARE, grown, lineAfter, nodeAt, promoted, pruned, START, treeOf, writtenOf } from "./tree";

const WRITTEN = {
  comment: "Start [%csl Gb6]",
  moves: [
    { move: "b6", marks: ["$1", "+/-"], comment: "my plan [%clk 0:04:58.3] [%cal junk] [%cal Ga7c5,Rg1e3]" },
    {
      move: "f6",
      variations: [
        [
          { move: "b2", before: "or" },
          { move: "g2", variations: [[{ move: "f2" }]] },
        ],
        [{ move: "g6" }],
      ],
    },
    { move: "c5" },
  ],
};
const TREE = treeOf(WRITTEN);

const mainLine = (tree) => lineAfter(tree, START).at(-1);
const saying = (tree, path, words) => amended(tree, path, { words });

test("a tree is written as it was read", () => {
  expect(writtenOf(TREE)).toEqual(WRITTEN);
  expect(nodeAt(TREE, "b6")).toMatchObject({ words: "my plan", shapes: ["Ga7c5", "Rg1e3"] });
  expect(clockOf(nodeAt(TREE, "b6"))).toBe("4:58");
});

test("a variation that repeats its move is joined to it, and the main line stays", () => {
  const again = [{ move: "b6", comment: "two" }, { move: "g6" }];
  const tree = treeOf({ moves: [{ move: "b6", comment: "one", variations: [again] }, { move: "f6" }] });
  expect(nodeAt(tree, "b6")).toMatchObject({ words: "one two", next: ["f6", "g6"] });
});

test("the longest game is no deeper to walk than a short one", () => {
  const moves = Array.from({ length: 5000 }, () => ({ move: "a" }));
  expect(writtenOf(treeOf({ moves })).moves).toHaveLength(5000);
});

test("a variation is promoted a level at a time, and deleted whole", () => {
  const once = promoted(TREE, "b6 b2 f2");
  expect([mainLine(once), mainLine(promoted(once, "b6 b2 f2"))]).toEqual(["b6 f6 c5", "b6 b2 f2"]);
  const cut = pruned(TREE, "b6 f6");
  expect([mainLine(cut), cut.has("b6 f6 c5")]).toEqual(["b6 b2 g2", false]);
});

test("a shape or a mark that is made again goes, and another takes its place", () => {
  const { shapes } = readComment("[%cal Ga7c5] [%csl Rb6]");
  expect(redrawn(shapes, { colour: "R", from: "b6", to: "b6" })).toEqual(["Ga7c5"]);
  expect(redrawn(shapes, { colour: "B", from: "a7", to: "c5" })).toEqual(["Rb6", "Ba7c5"]);
  expect(remarked(["$1", "$14"], meaningOf("!"))).toEqual(["$14"]);
  expect(remarked(["$1", "$14"], meaningOf("??"))).toEqual(["??", "$14"]);
});

test("a merge has the moves, words, order and deletions of both sides", () => {
  const mine = saying(promoted(grown(TREE, "b6 f6 c5 e5"), "b6 g6"), "b6", "mine");
  const theirs = saying(pruned(grown(TREE, "b6 f7"), "b6 b2"), "b6", "theirs");
  for (const both of [mergeTrees([TREE, mine, theirs]), mergeTrees([TREE, theirs, mine])]) {
    expect(nodeAt(both, "b6").next).toEqual(["g6", "f6", "f7"]);
    expect(nodeAt(both, "b6").words.split(" ").sort()).toEqual(["mine", "theirs"]);
    expect([both.has("b6 f6 c5 e5"), both.has("b6 b2 g2")]).toEqual([true, false]);
  }
});

test("a line that one side deleted stays if the other has worked on it", () => {
  const both = mergeTrees([TREE, saying(TREE, "b6 b2 f2", "look"), pruned(TREE, "b6")]);
  expect([mainLine(both), nodeAt(both, "b6 b2 f2").words, both.size]).toEqual(["b6 b2 f2", "look", 4]);
});

test("a save whose answer was lost is not counted twice", () => {
  const [sent, now] = [saying(TREE, "b6 f6", "so"), saying(TREE, "b6 f6", "so far")];
  expect(writtenOf(mergeTrees([BARE, now, sent]))).toEqual(writtenOf(now));
});
