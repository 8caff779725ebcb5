import { markedCells } from "./coach";
import { expectAccessible, expectTidy, WINDOWS } from "./looks";
import { button, cell, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

function note(page) {
  return page.getByRole("complementary", { name: "Hint" });
}

test("a hint says where to look, then gives the move and why", async ({ page, parlor }) => {
  // Only the jump from e2 to d4 wins at once.
  await parlor.open(page, {
    game: "ataxx",
    seats: ["human", "level:1"],
    position: "7/7/2o1o2/7/2o4/4x2/6x x",
  });
  await button(page, "Hint (H)").click();
  await expect(note(page)).toContainText("Look at the centre");
  await expect(markedCells(page)).toHaveCount(9);
  await page.keyboard.press("h");
  await expect(note(page)).toHaveText("Try a jump from e2 to d4. It wins at once.");
  await expect(markedCells(page)).toHaveAttribute("data-cell", "d4");
  await expectAccessible(page);
  for (const window of WINDOWS.slice(0, 4)) {
    await page.setViewportSize(window);
    await expectTidy(page, ".fitted, .player-card, .button, .hint-note");
  }
  await cell(page, "g1").click();
  await cell(page, "g2").click();
  await expect(note(page)).toBeHidden();
  await expect(markedCells(page)).toHaveCount(0);
});

for (const [game, opponent] of [
  ["boop", "level:1"],
  ["jaws", "drifter"],
]) {
  test(`${game} has hints by key, which a third press puts away`, async ({ page, parlor }) => {
    await parlor.open(page, { game, seats: ["human", opponent], seed: 1 });
    await expect(button(page, "Hint (H)")).toBeEnabled();
    await page.keyboard.press("h");
    await expect(note(page)).toHaveText(/\w/);
    const where = await note(page).textContent();
    await page.keyboard.press("h");
    await expect(note(page)).not.toHaveText(where);
    await page.keyboard.press("h");
    await expect(note(page)).toBeHidden();
  });
}

test("a hint that names a cat puts one in the player's hand", async ({ page, parlor }) => {
  await parlor.open(page, { game: "boop", seats: ["human", "level:1"], position: "6/6/6/XX4/6/6 x 1 0" });
  await button(page, "Hint (H)").click();
  await expect(note(page)).toContainText("You can win now");
  await page.keyboard.press("h");
  await expect(note(page)).toContainText("Try a cat on c3");
  await expect(markedCells(page)).toHaveCount(1);
  await markedCells(page).click();
  await expect(cell(page, "c3")).toHaveAttribute("aria-label", /ginger cat/);
});

test("there are no hints against a friend", { tag: "@served" }, async ({ page, parlor }) => {
  const { id, invite } = await parlor.call("POST", "/games", { game: "boop", seats: ["friend", "human"] });
  await page.goto(`/g/${id}#invite=${invite}`);
  await expect(button(page, "Resign")).toBeEnabled();
  await page.keyboard.press("h");
  await expect(button(page, /^Hint/)).toHaveCount(0);
  await expect(note(page)).toHaveCount(0);
});
