import { readFileSync } from "node:fs";
import { expectPiece, expectWellMade, remark } from "./coach";
import { expectAccessible } from "./looks";
import { button, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

async function resigned(parlor, game) {
  const seating = await parlor.call("POST", "/games", { seats: ["human", "human"], ...game });
  await parlor.call("POST", `/games/${seating.id}/resign`, undefined, seating.tokens[0]);
  return seating.id;
}

test("a deeper review can be cancelled, and outlasts a restart once made", async ({ page, parlor }) => {
  const moves = ["K@a1", "K@f6", "K@a6", "K@f1", "K@c3", "K@e4"];
  await page.goto(`/g/${await resigned(parlor, { game: "boop", moves })}/review`);
  await expect(page.getByText("Quick review")).toBeVisible();
  await button(page, "Go deeper").click();
  await expect(page.getByText("Deep review")).toBeVisible({ timeout: 60_000 });

  await button(page, "Go deeper").click();
  await button(page, "Cancel").click();
  await expect(page.getByText("Deep review")).toBeVisible();

  const address = page.url();
  await page.goto("about:blank");
  await parlor.restart();
  await page.goto(address);
  await expect(page.getByText("Deep review")).toBeVisible();
});

test("a review and the analysis board say when an ending is proved", async ({ page, parlor }) => {
  const position = "o--4/---4/---4/7/7/7/6x x 0 1";
  const proved = "Proved: Coral wins, whatever Cyan does.";
  await page.goto(`/g/${await resigned(parlor, { game: "ataxx", position, moves: ["f2"] })}/review?move=1`);
  await expect(remark(page)).toContainText(proved);
  await page.getByRole("link", { name: /^Explore/ }).click();
  await expect(page.getByRole("list", { name: "Best lines" })).toContainText("Loses");
  await expect(page.locator(".balance")).toHaveText(proved);
});

test("the explorer sets the book beside my games, however they were turned", async ({ page, parlor }) => {
  for (const first of ["K@c3", "K@d4"]) await resigned(parlor, { game: "boop", moves: [first] });
  await page.goto("/boop/analysis");
  await button(page, /^Openings/).click();
  const centre = button(page, /^K@c3 or K@d3, K@c4, K@d4; \d\d% for Ginger/);
  await expect(centre).toHaveAccessibleName(/2 games: 0 won, 0 drawn, 2 lost$/);
  await page.getByRole("radio", { name: "As Grey, 2 games" }).check();
  await expect(centre).toHaveAccessibleName(/2 games: 2 won/);
  await expectWellMade(page);
  await centre.click();
  await expectPiece(page, "c3", "ginger");
  await expect(button(page, /% for Grey$/).first()).toBeVisible();
  await expect(page.getByText("None of your finished games went on from here.")).toBeVisible();
});

/** How many frames the browser finds in a GIF, and how many pixels differ between its first and last. */
function decode(page, file) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const frames = decoder.tracks.selectedTrack.frameCount;
    const pixels = async (frameIndex) => {
      const { image } = await decoder.decode({ frameIndex });
      const all = new Uint32Array(image.codedWidth * image.codedHeight);
      await image.copyTo(all);
      return all;
    };
    const [first, last] = [await pixels(0), await pixels(frames - 1)];
    return {
      frames,
      colours: new Set(first).size,
      changed: first.filter((pixel, i) => pixel !== last[i]).length,
    };
  }, file.toString("base64"));
}

for (const [game, moves, from] of [
  ["ataxx", ["b6", "g7e5", "b6d6"], ""],
  ["boop", ["K@c3", "K@d4", "K@a1"], "/review"],
]) {
  test(`a game of ${game} is saved as a GIF from ${from ? "its review" : "its ending"}`, async ({
    page,
    parlor,
  }) => {
    const id = await resigned(parlor, { game, moves });
    await page.goto(`/g/${id}${from}`);
    await button(page, "Save as a GIF").click();
    await expect(page.getByRole("img", { name: "The game, move by move" })).toBeVisible({ timeout: 30_000 });
    await expectAccessible(page);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, /^Save, \d+ kB$/).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`${game}-${id}.gif`);
    const { frames, colours, changed } = await decode(page, readFileSync(await download.path()));
    expect(frames).toBeGreaterThan(2 * moves.length);
    expect(colours).toBeGreaterThan(50);
    expect(changed).toBeGreaterThan(3000);

    await page.keyboard.press("Escape");
    await expect(button(page, "Save as a GIF")).toBeFocused();
  });
}
