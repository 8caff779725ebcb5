import { move, radio } from "./ataxx";
import { expectPiece, expectWellMade, markedCells, remark } from "./coach";
import { button, cell, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

function field(page) {
  return page.getByLabel("Paste a position");
}

function lines(page) {
  return page.getByRole("list", { name: "Best lines" }).getByRole("button", { disabled: false });
}

test("a pasted position gets its best three lines, and a bad one a reason", async ({ page }) => {
  await page.goto("/ataxx/analysis");
  await button(page, /^Position/).click();
  await field(page).fill("7/7/2o1o2 x");
  await field(page).press("Enter");
  await expect(page.getByRole("alert")).toContainText("7 ranks");
  await expect(field(page)).toHaveValue("7/7/2o1o2 x");

  await field(page).fill("  7/7/2o1o2/7/2o4/4x2/6x x ");
  await button(page, "Load").click();
  await button(page, /^Engine/).click();
  await expect(lines(page)).toHaveText([/e2d4.*Wins in 1/, /^2/, /^3/]);
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(markedCells(page)).toHaveAttribute("data-cell", "d4");
  await expectWellMade(page);
  await lines(page).first().click();
  await expect(remark(page)).toContainText("Coral has won");
});

test("both sides move, and a link brings back the line on the board", async ({ page, context, parlor }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const moves = page.getByRole("region", { name: "Moves" }).getByRole("button", { name: /^\d/ });
  await page.goto("/ataxx/analysis");
  await move(page, "a7", "b6");
  await expect(page.getByRole("heading", { name: "Best for Cyan" })).toBeVisible();
  await move(page, "g7", "e5");
  await expect(moves).toHaveCount(2);
  await button(page, /^Back a move/).click();
  await expectPiece(page, "e5", "empty");
  await move(page, "a1", "b2");
  await expect(button(page, "1. Cyan b2")).toHaveAttribute("aria-current", "true");
  await expect(moves).toHaveCount(3);

  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(link);
  await page.reload();
  await button(page, /^Position/).click();
  await expect(field(page)).toHaveValue("x5o/1x5/7/7/7/1o5/o5x x 0 2");
  await expect(moves).toHaveCount(2);
  await button(page, "Play from here").dblclick();
  await expect(button(page, "Resign")).toBeEnabled();
  await expectPiece(page, "b2", "cyan");
  expect((await parlor.call("GET", "/games")).games).toHaveLength(1);
});

test("a Boop position is set up piece by piece", async ({ page }) => {
  await page.goto("/boop/analysis");
  await button(page, /^Position/).click();
  await button(page, "Set up a position").click();
  await expect(page.getByRole("region", { name: "Notes" })).toBeFocused();
  await page.keyboard.press("Escape");
  await button(page, "Set up a position").click();
  await radio(page, "Grey cat").click();
  await cell(page, "c4").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await radio(page, "Grey").click();
  const hand = page.getByRole("group", { name: "Grey’s cats in hand" });
  await hand.getByRole("radio", { name: "8" }).click();
  await button(page, "Analyse").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectWellMade(page);
  await hand.getByRole("radio", { name: "1" }).click();
  await button(page, "Analyse").click();
  await expect(field(page)).toHaveValue("6/6/2OO2/6/6/6 o 0 1");
  await button(page, /^Engine/).click();
  await expect(lines(page).first()).toHaveText(/C@[be]4.*Wins in 1/);
});

test("a broken link and a failed search each say so", { tag: "@served" }, async ({ page }) => {
  await page.route("**/api/analysis", (route) => route.abort());
  await page.goto("/boop/analysis?moves=K@c3+K@c3");
  await expect(page.getByRole("alert")).toContainText(/That link could not be opened.*c3/);
  await expect(remark(page)).toContainText("Parlor is not answering");
  await page.unroute("**/api/analysis");
  await button(page, "Try again").click();
  await expect(lines(page)).toHaveCount(3);
});
