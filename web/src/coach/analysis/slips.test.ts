import { expect, test } from "vitest";
import { withReview } from "./slips";
import { amended, grown, nodeAt, pruned, treeOf, writtenOf } from "./tree";

const GAME = treeOf({ moves: [{ move: "b6", comment: "my plan" }, { move: "f6" }] });
const judged = (move, best, verdict, reason = "") => ({ move, best, verdict, reason });
const QUICK = [judged("b6", "b7", "mistake", "Better was b7."), judged("f6", "f6", "best")];
const DEEP = [judged("b6", "b6", "best"), judged("f6", "b2", "blunder", "Better was b2.")];
const reviewed = (tree, moves, earlier = []) => withReview(tree, moves, earlier);
const quick = reviewed(GAME, QUICK);

test("a deeper review takes the place of a quick one", () => {
  expect(nodeAt(quick.tree, "b6")).toMatchObject({ marks: ["?"], words: "my plan Better was b7." });
  const { tree } = reviewed(quick.tree, DEEP, quick.slips);
  expect(writtenOf(tree)).toEqual(writtenOf(reviewed(GAME, DEEP).tree));
});

test("a deeper review leaves a person's marks, words and lines", () => {
  const mine = amended(grown(quick.tree, "b7 f6"), "b6", { marks: ["!?"], words: "Better was b7. No!" });
  const { tree } = reviewed(mine, DEEP, quick.slips);
  expect(nodeAt(tree, "b6")).toMatchObject({ marks: ["!?"], words: "No!" });
  expect(tree.has("b7 f6")).toBe(true);
});

test("the same review brings back nothing that was deleted", () => {
  const mine = pruned(quick.tree, "b7");
  expect(reviewed(mine, QUICK, quick.slips).tree).toBe(mine);
});

test("a game that was imported with its review does not say it twice, nor lose it", () => {
  const again = reviewed(quick.tree, QUICK);
  expect(writtenOf(again.tree)).toEqual(writtenOf(quick.tree));
  expect(writtenOf(reviewed(again.tree, [], again.slips).tree)).toEqual(writtenOf(quick.tree));
});
