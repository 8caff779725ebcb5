import { atOneScreen, EIGHT_TO_CONVERT } from "./ataxx";
import { DENSITIES, expectCrisp, expectTidy, WINDOWS } from "./looks";
import { button, expect, test } from "./parlor";

const TIMED_GAME = {
  game: "ataxx",
  seats: ["human", "level:5"],
  position: EIGHT_TO_CONVERT,
  clock: { seconds: 3600, increment: 0 },
};
const START_PARTS =
  ".page-bar > *, .marquee :is(img, p), .level-preview, .levels, .levels header .button, .play-form, .play-bar";
const EDITOR_PARTS = ".page-bar > *, .fitted, .editor-verdict, .editor-panels";

for (const density of DENSITIES) {
  test(`at density ${density}, the table, start screen and editor fit every window`, async ({
    page,
    parlor,
  }) => {
    const { id } = await parlor.call("POST", "/games", TIMED_GAME);
    const screens = [
      { path: `/g/${id}`, ready: ".cabinet", board: true },
      { path: "/ataxx", ready: ".level-list", parts: START_PARTS },
      { path: "/ataxx/editor", ready: ".editor-verdict", parts: EDITOR_PARTS, board: true },
    ];
    for (const { path, ready, parts, board } of screens) {
      await page.setViewportSize(WINDOWS[0]);
      await page.goto(`${path}?density=${density}`);
      await page.waitForSelector(ready);
      for (const window of WINDOWS) {
        await test.step(`${path} at ${window.width} x ${window.height}`, async () => {
          await page.setViewportSize(window);
          await expectTidy(page, parts);
          if (board) await expectCrisp(page);
        });
      }
    }
  });
}

test("a phone held sideways has room for Talk", async ({ page, parlor }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await parlor.open(page, TIMED_GAME);
  await expectTidy(page);
  await button(page, /^Talk/).click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test.describe("served with a density", () => {
  test.use({ flags: ["--density", "2"] });

  test("a table that opens in a large window fits it at once", async ({ page, parlor }) => {
    await parlor.open(page, TIMED_GAME);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    await expectCrisp(page);
    await expectTidy(page);
  });
});

test("a density scales the text, and is off unless asked for", async ({ page }) => {
  for (const [query, size] of Object.entries({ "": "24px", "?density=0.5": "12px", "?density=2": "48px" })) {
    await page.goto(`/ataxx/editor${query}`);
    await expect(page.getByRole("heading", { name: "Levels", exact: true })).toHaveCSS("font-size", size);
  }
});

for (const deviceScaleFactor of [1.25, 1.5]) {
  test.describe(`on a display scaled by ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("cells fall on device pixels", async ({ page, parlor }) => {
      await parlor.open(page, atOneScreen());
      for (const window of [
        { width: 1093, height: 615 },
        { width: 393, height: 851 },
      ]) {
        await page.setViewportSize(window);
        await expectTidy(page);
        await expectCrisp(page);
      }
    });
  });
}
