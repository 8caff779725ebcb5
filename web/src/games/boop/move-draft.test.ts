import { describe, expect, test } from "vitest";
import type { GameEvent } from "../../api/types";
import type { Input } from "../../kit/scene";
import { MoveDraft } from "./move-draft";
import { SQUARES } from "./squares";
import type { Board, Hand, Option } from "./types.gen";

/** Ginger to move, with kittens on some squares and the given moves, such as "K@c3:a3b3c3". */
function turn(kittens: string[], hand: Hand, moves: string[], events: GameEvent[] = []) {
  const options = moves.map(
    (move): Option => ({
      move,
      piece: move.startsWith("C") ? "cat" : "kitten",
      cell: move.slice(2, 4),
      take: move.slice(5).match(/../g) ?? [],
    }),
  );
  const spaces = SQUARES.map((rank) =>
    rank.map((square) => (kittens.includes(square) ? { owner: 0, kind: "kitten" } : { empty: true })),
  );
  const board = { spaces, hands: [hand, hand], options } as Board;
  const played: string[] = [];
  const input: Input<Board> = {
    view: { position: kittens.join(), turn: 0, moves, outcome: null, board },
    previews: Object.fromEntries(moves.map((move) => [move, events])),
    play: (move) => played.push(move),
  };
  return { draft: new MoveDraft(), input, played };
}

describe("placing", () => {
  test.each([
    {
      name: "a kitten, unless a cat is picked",
      hand: { kittens: 1, cats: 1 },
      wanted: "kitten",
      move: "K@a1",
    },
    { name: "a picked cat", hand: { kittens: 1, cats: 1 }, wanted: "cat", move: "C@a1" },
    { name: "a cat when no kitten is left", hand: { kittens: 0, cats: 1 }, wanted: "kitten", move: "C@a1" },
    { name: "a kitten when no cat is left", hand: { kittens: 1, cats: 0 }, wanted: "cat", move: "K@a1" },
  ] as const)("$name", ({ hand, wanted, move }) => {
    const { draft, input, played } = turn([], hand, ["K@a1", "C@a1"]);
    draft.wanted.value = wanted;
    draft.pick(input, "a1");
    expect(played).toEqual([move]);
    expect(draft.wanted.value).toBe("kitten");
  });

  test("a taken square is refused", () => {
    const { draft, input, played } = turn(["b2"], { kittens: 7, cats: 0 }, ["K@a1"]);
    expect(draft.pick(input, "b2")).toEqual({ refusal: "b2 is taken: pick an empty square." });
    expect(played).toEqual([]);
  });
});

describe("choosing", () => {
  const moves = ["K@c3:c3", "K@c3:a3b3c3", "K@c3:b3c3d3", "K@c3:c3d3e3"];
  const events = [
    { kind: "placed", seat: 0, piece: "kitten", to: "c3" },
    { kind: "booped", seat: 0, piece: "kitten", from: "c4", to: "c5" },
    { kind: "graduated", seat: 0, piece: "kitten", cells: ["c3"] },
  ];
  const asked = () => {
    const game = turn(["a3", "b3", "d3", "e3", "c4"], { kittens: 3, cats: 0 }, moves, events);
    expect(game.draft.pick(game.input, "c3")).toBe("asked");
    return game;
  };

  test("the bed is shown after the boop, with nothing taken or sent", () => {
    const { draft, played } = asked();
    expect([...(draft.choice.value?.pieces.keys() ?? [])].sort()).toEqual([
      "a3",
      "b3",
      "c3",
      "c5",
      "d3",
      "e3",
    ]);
    expect(played).toEqual([]);
  });

  test("a piece in one option takes it at once", () => {
    const { draft, input, played } = asked();
    draft.pick(input, "e3");
    expect(played).toEqual(["K@c3:c3d3e3"]);
  });

  test("a piece in several offers each in turn, its own row first", () => {
    const { draft, input, played } = asked();
    const offers = ["c3", "c3", "c3", "c3", "c3", "d3"].map((square) => {
      draft.pick(input, square);
      return draft.offered.value?.take.join("");
    });
    expect(offers).toEqual(["b3c3d3", "a3b3c3", "c3d3e3", "c3", "b3c3d3", "c3d3e3"]);
    expect(played).toEqual([]);
  });

  test("a choice left over from another position is dropped", () => {
    const { draft } = asked();
    const { input, played } = turn([], { kittens: 8, cats: 0 }, ["K@e3"]);
    draft.pick(input, "e3");
    expect(played).toEqual(["K@e3"]);
    expect(draft.choice.value).toBeUndefined();
  });
});
