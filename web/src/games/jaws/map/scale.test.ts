import { expect, it } from "vitest";
import { cellOf, scaleFor, zoomSteps } from "./scale";

it("fits any room in whole pixels, wasting little", () => {
  for (let room = 16; room < 700; room++) {
    const scale = scaleFor(room);
    expect(Number.isInteger(scale.pixel) && Number.isInteger(scale.tile)).toBe(true);
    expect(scale.tile).toBeGreaterThanOrEqual(16);
    expect(cellOf(scale)).toBeLessThanOrEqual(room);
    expect(cellOf(scale)).toBeGreaterThan(0.9 * room);
  }
});

it.each([
  ["a map with room does not zoom", 80, 0, [80]],
  ["a large one zooms in steps", 22, 88, [22, 32, 48, 72]],
  ["one that cannot fit starts at the least that the art allows", 10, 40, [16, 24, 36]],
])("%s", (_, fitting, largest, cells) => expect(zoomSteps(fitting, largest).map(cellOf)).toEqual(cells));
