import { expect, test } from "vitest";
import { catalog } from "../catalog";
import { ago, recordRows } from "./summaries";

const opponents = [
  { name: "level:3", seats: [0, 1], title: "Strength 3" },
  { name: "best", seats: [0], title: "Best crew" },
  { name: "best", seats: [1], title: "Best shark" },
];
catalog.value = { version: "", games: [{ name: "ataxx", opponents }] };

test("the record adds up the games against each opponent, from either seat", () => {
  const tallies = [
    { game: "ataxx", player: "level:3", seat: 1, won: 1, drawn: 1, lost: 0 },
    { game: "ataxx", player: "level:3", seat: 0, won: 0, drawn: 0, lost: 1 },
    { game: "ataxx", player: "", seat: 1, won: 1, drawn: 0, lost: 0 },
  ];
  expect(recordRows(tallies)).toEqual([
    { game: "ataxx", opponent: "A friend", won: 1, drawn: 0, lost: 0 },
    { game: "ataxx", opponent: "Strength 3", won: 1, drawn: 1, lost: 1 },
  ]);
});

test("opponents of one name in different seats are counted apart", () => {
  const tallies = [0, 1].map((seat) => ({ game: "ataxx", player: "best", seat, won: 1, drawn: 0, lost: 0 }));
  expect(recordRows(tallies).map(({ opponent }) => opponent)).toEqual(["Best crew", "Best shark"]);
});

test.each([
  [30, "just now"],
  [150, "2 minutes ago"],
  [90_000, "yesterday"],
])("%i seconds ago is %s", (seconds, words) => {
  expect(ago(new Date(0), new Date(seconds * 1000))).toBe(words);
});
