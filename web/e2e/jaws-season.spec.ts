import { BUSY_ISLET, huntOnIslet, panel, press } from "./jaws-islet";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

test("the start screen opens on High Season, and offers the Classic maps and a new island", async ({
  page,
  parlor,
}) => {
  await page.goto("/jaws");
  const maps = page.getByRole("combobox", { name: "Map" });
  await expect(maps).toHaveValue("High Season");
  await expect(maps.locator("optgroup[label=Classic] option").first()).toHaveText("Gull Island");
  await press(page, "A new island");
  await expect(maps).toHaveValue("");
  const name = await maps.locator("option").first().textContent();
  await page.getByRole("radio", { name: /^With Hooper/ }).check();
  await press(page, "Play");
  const { board } = await parlor.view(await parlor.seatsAt(page));
  expect([board.map.name, board.crew, board.rules.classic]).toEqual([name, "duo", false]);
});

test("the crew read of an attack, a panic, a power and an event, and Quint catches up", {
  tag: "@served",
}, async ({ page, parlor }) => {
  const { rival } = await huntOnIslet(page, parlor, { crew: "duo", map: BUSY_ISLET });
  await rival("start b1", "frenzy eee");
  await expect(panel(page, "News").getByRole("article").getByRole("heading")).toHaveText([
    /North Beach/,
    "Sails ahoy!",
  ]);
  await expect(panel(page, "News")).toContainText("A regatta shuts");
  await expect(cell(page, "c1")).toHaveAccessibleName(/0 swimmers, in a panic for 2 more rounds/);
  await expect(cell(page, "a3")).toHaveAccessibleName("a3, water, Regatta");
  await expectAccessible(page);
  await press(page, "The shark’s powers: 1 of 4 used");
  await expect(page.getByRole("listitem").filter({ hasText: "Frenzy" })).toContainText(/Used|Perhaps used/);
  await press(page, "Close");

  await cell(page, "c3").click();
  await expect(button(page, /^Quint: 3 actions left/)).toBeVisible();
  await cell(page, "b2").click();
  await expect(button(page, /^Hooper/)).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, "c3")).toHaveAccessibleName(/Quint, choose Quint/);
});

test("the shark uses its powers, by key and by click, and each works once", { tag: "@served" }, async ({
  page,
  parlor,
}) => {
  const { rival } = await huntOnIslet(page, parlor, { seat: 1, map: BUSY_ISLET });
  await expect(cell(page, "c3")).toHaveAccessibleName(/hide here/);
  await cell(page, "c3").click();
  await expect(button(page, "Dive")).toBeEnabled();
  for (const key of ["2", "n", "n", "e"]) await page.keyboard.press(key);
  await expect(panel(page, "Crew")).toContainText("You will eat 1");
  await expectAccessible(page);
  await page.keyboard.press("t");
  await rival("end");
  await press(page, "Frenzy", "E", "S", "S", "Swim");
  await rival("end");
  await expect(button(page, "Lurk")).toBeEnabled();
  await expect(button(page, "Dive")).toHaveAttribute("title", "You have used that power.");
  await expect(panel(page, "Shark")).toContainText("3/4");
  await press(page, "Lurk", "Swim");
  await rival("end");
  await expect(page.getByRole("dialog", { name: "A draw" })).toBeVisible();
  await expect(panel(page, "Crew")).toContainText("The shark used Lurk, stayed at e3");
  await expect(button(page, "Round 1, dive, attack")).toBeVisible();
});
