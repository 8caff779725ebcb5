import { describe, expect, it } from "vitest";
import { distances, dryLand, shoreward } from "./coast";
import { lidFile } from "./lid";
import { drawn, type Picture } from "./picture";
import { paintTerrain } from "./terrain";

function text(picture: Picture): string {
  const row = (y: number): string =>
    Array.from({ length: picture.width }, (_, x) => picture.at(x, y)).join("");
  return Array.from({ length: picture.height }, (_, y) => row(y)).join(" ");
}

describe("a picture", () => {
  it.each([
    ["flipped", drawn("ry. .w.").flipped(), ".yr .w."],
    ["mirrored", drawn("ry").mirrored(), "ryyr"],
    ["outlined", drawn("r").outlined(), ".k. krk .k."],
    ["scaled", drawn("ry").scaled(2), "rryy rryy"],
    ["recoloured", drawn("ryw").recoloured("ry", "yr"), "yrw"],
    ["turned", drawn("ry wk").turned(90), ".... .wr. .ky. ...."],
    ["painted over one ink", drawn("ryr").box(0, 0, 9, 9, "w", "r"), "wyw"],
  ])("is %s", (_, picture, want) => expect(text(picture)).toBe(want));

  it.each(["rr r", "r?"])("is refused when drawn as %s", (rows) =>
    expect(() => drawn(rows)).toThrow("the row"),
  );

  it("is stroked a run at a time", () => {
    expect(drawn("rr.r .r..").strokes()).toEqual([{ colour: "#ea4a3f", path: "m0 0.5h2m1 0h1m-3 1h1" }]);
  });
});

describe("the coast", () => {
  const islet = ["~~B~~", "~D##~", "~~##~", "~~~~~"];

  it("rounds a headland", () => {
    const dry = dryLand(islet, 20);
    expect([dry(70, 50), dry(79, 59), dry(10, 10)]).toEqual([true, false, false]);
  });

  it("knows which way the land lies", () => {
    expect(shoreward(islet, { column: 1, row: 1 })).toEqual({ column: 1, row: 0 });
    expect(shoreward(islet, { column: 0, row: 0 })).toBeUndefined();
  });

  it("measures distance every way", () => {
    const from = distances(9, 9, (x, y) => x === 4 && y === 4);
    expect([from(4, 4), from(0, 4), from(4, 7), from(3, 5)].map((d) => d.toFixed(1))).toEqual([
      "0.0",
      "4.0",
      "3.0",
      "1.4",
    ]);
  });

  it.each([16, 20, 28])("gives water, beach, dock and land their own colours at %i pixels a cell", (tile) => {
    const tideAt = paintTerrain(islet, tile);
    const inksIn = (column: number, row: number): string =>
      Array.from({ length: tile * tile }, (_, i) =>
        tideAt(0).at(column * tile + (i % tile), row * tile + Math.floor(i / tile)),
      ).join("");
    const share = (inks: RegExp, cell: string): number => (cell.match(inks)?.length ?? 0) / cell.length;
    expect(share(/[234]/g, inksIn(0, 3))).toBeGreaterThan(0.9);
    expect(share(/[5s]/g, inksIn(2, 0))).toBeGreaterThan(0.5);
    expect(share(/[bBd]/g, inksIn(1, 1))).toBeGreaterThan(0.3);
    expect(share(/[eEl]/g, inksIn(3, 2))).toBeGreaterThan(0.1);
    expect(text(tideAt(1))).not.toBe(text(tideAt(0)));
  });
});

it("lid.svg is current (`npx vitest -u` redraws it) and small", async () => {
  await expect(lidFile()).toMatchFileSnapshot("../lid.svg");
  expect(lidFile().length).toBeLessThan(12_000);
});
