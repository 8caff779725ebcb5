import { expect, it } from "vitest";
import { cellsBetween, cellsIn, firstIsland, openSea, painted, resized } from "./drawing";

const island = { ...firstIsland(), news: [{ headline: "Hot", add: [2, 3, 0] }] };

it("names a new beach and gives it a number on every card", () => {
  const { beaches, news } = painted(island, "b3", "beach");
  expect(beaches.map(({ name }) => name)).toEqual(["Beach d2", "Beach h4", "Beach c5", "Beach b3"]);
  expect(news[0]?.add).toEqual([2, 3, 0, 1]);
});

it("takes a beach's own number away with it", () => {
  const { beaches, news } = painted(island, "d2", "water");
  expect(beaches.map(({ cell }) => cell)).toEqual(["h4", "c5"]);
  expect(news[0]?.add).toEqual([3, 0]);
});

it("moors Quint at the first dock, and leaves him there", () => {
  expect(painted(painted(openSea(4, 4), "c3", "dock"), "a1", "dock").starts.quint).toBe("c3");
});

it("leaves a draft alone when the brush changes nothing", () => {
  expect(painted(island, "a1", "water")).toBe(island);
  expect(painted(island, "e6", "quint")).toBe(island);
});

it("drops what a smaller map cuts off, and fills a larger one with water", () => {
  const { rows, beaches, docks } = resized(resized(island, 4, 3), 5, 4);
  expect(rows).toEqual(["~~~~~", "~~~B~", "~~##~", "~~~~~"]);
  expect([beaches.length, docks.length]).toEqual([1, 0]);
});

it("finds the cells of the map that problems name", () => {
  const problems = [
    "the beach at f5 is not beside land",
    "Brody cannot walk from f5 to z26",
    "card 2 is wrong",
  ];
  expect(cellsIn(problems, island.rows)).toEqual(["f5"]);
});

it.each([
  ["a1", "a1", ""],
  ["e2", "b2", "d2 c2 b2"],
  ["a3", "d1", "b3 b2 c2 c1 d1"],
])("joins up a stroke from %s to %s", (from, to, want) => {
  expect(cellsBetween(from, to).join(" ")).toBe(want);
});
