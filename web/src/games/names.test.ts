import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { characterFor as alienFor } from "./ataxx/characters/cast";
import { characterFor as catFor } from "./boop/cast";
import { CREW_RIVALS, SHARK_RIVALS } from "./jaws/names";

/** The terminal's opponents, each with its name. */
function terminalCast(game) {
  const kit = readFileSync(
    new URL(`../../../internal/games/${game}/${game}view/kit.go`, import.meta.url),
    "utf8",
  );
  return [...kit.matchAll(/"([a-z:\d]+)": "([A-Z][^"]*)"/g)].map(([, player, name]) => [player, name]);
}

test.each([
  ["ataxx", alienFor],
  ["boop", catFor],
])("the opponents of %s have the same names in the terminal", (game, characterFor) => {
  const cast = terminalCast(game);
  expect(cast.length).toBeGreaterThan(8);
  expect(cast).toEqual(cast.map(([player]) => [player, characterFor(player).name]));
});

test("the crews and sharks have the same names in the terminal", () => {
  expect(terminalCast("jaws")).toEqual([CREW_RIVALS, SHARK_RIVALS].flatMap(Object.entries));
});
