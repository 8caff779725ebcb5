import { button, cell, expect, test } from "./parlor";

const AGAINST_RANDOM = { game: "ataxx", seats: ["human", "random"] };
/** Coral wins with one clone. */
const LAST_MOVE = { ...AGAINST_RANDOM, position: "x1o4/7/7/7/7/7/7 x 0 1" };

/** Counts the games by a way so long that any stray request has had its answer. */
async function expectGames(page, parlor, number) {
  await page.getByRole("link", { name: /^Quit/ }).click();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("link", { name: /^Ataxx/ })).toHaveCount(number);
  expect((await parlor.call("GET", "/games")).games).toHaveLength(number);
}

test("a quick double click on Reset makes one game", async ({ page, parlor }) => {
  const { id } = await parlor.open(page, AGAINST_RANDOM);
  await button(page, /^Reset/).dblclick();
  await expect(page).not.toHaveURL(new RegExp(`/g/${id}$`));
  await expectGames(page, parlor, 2);
});

test("the second click of a slow double click does not land on the next page", async ({ page, parlor }) => {
  const { id } = await parlor.open(page, AGAINST_RANDOM);
  await button(page, /^Reset/).click();
  await expect(page).not.toHaveURL(new RegExp(`/g/${id}$`));
  await button(page, /^Reset/).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expectGames(page, parlor, 2);
});

test("a held key acts once, under a Russian layout too", async ({ page, parlor }) => {
  await page.goto("/settings");
  await expect(page.getByRole("radio", { name: "On" })).toBeChecked();
  for (const repeat of [false, true]) {
    await page.locator("main").dispatchEvent("keydown", { key: "ь", code: "KeyM", repeat });
  }
  await expect(page.getByRole("radio", { name: "Off" })).toBeChecked();
  await expect.poll(() => parlor.call("GET", "/settings")).toEqual({ muted: true });
});

test("one Enter too many after the last move leaves the result on show", async ({ page, parlor }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await parlor.open(page, LAST_MOVE);
  await cell(page, "a7").press("Enter");
  await cell(page, "b7").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("You win!");
  await page.keyboard.press("Enter");
  await expectGames(page, parlor, 1);
});

test("a question does not outlive its page", async ({ page }) => {
  await page.goto("/ataxx");
  await button(page, "Play").click();
  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Play")).toBeAttached();
  await expect(page.getByRole("dialog")).toBeHidden();
});
