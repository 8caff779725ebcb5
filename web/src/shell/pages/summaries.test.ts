import { expect, test } from "vitest";
import { catalog } from "../catalog";
import { ago, tallies } from "./summaries";

const opponents = [{ name: "level:3", seats: [0, 1], title: "Strength 3" }];
catalog.value = { version: "", games: [{ name: "ataxx", opponents }] };

const PERSON = { kind: "local", player: "human" };
const computer = (player) => ({ kind: "computer", player });
const played = (seats, mine, winner) => ({
  game: "ataxx",
  seats,
  mine,
  outcome: winner === "open" ? null : { winner },
});

test("the record counts finished games against each opponent, from either seat", () => {
  const games = [
    played([PERSON, computer("level:3")], [0], 0),
    played([computer("level:3"), PERSON], [1], 0),
    played([PERSON, computer("level:3")], [0], null),
    played([PERSON, computer("level:3")], [0], "open"),
    played([PERSON, PERSON], [0, 1], 0),
    played([PERSON, { kind: "remote", player: "human" }], [0], 0),
  ];
  expect(tallies(games)).toEqual([
    { game: "ataxx", opponent: "A friend", win: 1, loss: 0, draw: 0 },
    { game: "ataxx", opponent: "Strength 3", win: 1, loss: 1, draw: 1 },
  ]);
});

test.each([
  [30, "just now"],
  [150, "2 minutes ago"],
  [90_000, "yesterday"],
])("%i seconds ago is %s", (seconds, words) => {
  expect(ago(new Date(0), new Date(seconds * 1000))).toBe(words);
});
