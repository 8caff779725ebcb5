import { expect, test } from "vitest";
import type { Tournament, TournamentPlayer } from "../../api/tournaments";
import { resultsOf } from "./results";

test("a pairing counts as a whole, and only once both its games are over", () => {
  const standings = [2, 0, 1].map((number) => ({ number }) as TournamentPlayer);
  const rounds: Tournament["rounds"] = [
    [
      { players: [1, 0], games: [{ points: [1, 0] }, { points: [0, 1], forfeit: true }] },
      { players: [2, -1], games: [], bye: 2 },
    ],
    [{ players: [2, 0], games: [{ points: [1, 0] }, { id: "second" }] }],
  ];
  const lines = resultsOf({ standings, rounds }).map((line) =>
    line.map(({ kind, points, opponent }) => [kind, points, opponent?.number].join(" ").trim()),
  );
  expect(lines).toEqual([
    ["drawn 1 1", "playing 0 2"],
    ["drawn 1 0", "absent 0"],
    ["bye 2", "playing 1 0"],
  ]);
});
