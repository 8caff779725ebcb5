import { expect, test } from "vitest";
import { characterFor, fullName } from "./cast";
import { catalog } from "./catalog";

const oolu = { name: "Oolu", face: "oolu" };
const opponents = [
  { name: "level:3", seats: [0, 1], title: "Strength 3", character: oolu },
  { name: "level:4", seats: [0, 1], title: "Strength 4", character: oolu },
  { name: "best", seats: [0], title: "Best", character: { name: "The Old Guard", face: "old-guard" } },
  { name: "best", seats: [1], title: "Best", character: { name: "Old Scar", face: "old-scar" } },
];
catalog.value = { version: "", games: [{ name: "toy", opponents }] };
const toy = { name: "toy", faces: { oolu: { blurb: "dreams" } }, stranger: { blurb: "unknown" } };

test.each([
  [{ player: "level:3" }, 1, "Oolu", "dreams", "Oolu (Strength 3)"],
  [{ player: "best" }, 0, "The Old Guard", "unknown", "The Old Guard"],
  [{ player: "best" }, 1, "Old Scar", "unknown", "Old Scar"],
  [{ player: "rating:900", title: "Rated 900", character: oolu }, 1, "Oolu", "dreams", "Oolu (Rated 900)"],
  [{ player: "constructor" }, 1, "constructor", "unknown", "constructor"],
])("%j in seat %i is %s", (seated, seat, name, blurb, listed) => {
  expect(characterFor(toy, seated, seat)).toEqual({ name, blurb });
  expect(fullName("toy", seated, seat)).toBe(listed);
});
