import { expect, test } from "vitest";
import { characterFor } from "./cast";

test("four characters share the eight levels, from gentle to fierce", () => {
  const names = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => characterFor(`level:${level}`).name);
  expect(names).toEqual(["Mibbit", "Oolu", "Dr Zenk", "Karvox"].flatMap((name) => [name, name]));
});

test.each([
  ["random", "Mibbit"],
  ["greedy", "Oolu"],
  ["mcts", "Dr Zenk"],
  ["constructor", "Dr Zenk"],
])("%s is played by %s", (player, name) => expect(characterFor(player).name).toBe(name));
