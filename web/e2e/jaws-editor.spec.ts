import { readFileSync } from "node:fs";
import { ISLET, press } from "./jaws-islet";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

function choose(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

test.beforeEach(({ page }) => page.goto("/jaws/editor"));

test("a map is drawn, checked as it changes, saved and played", async ({ page }) => {
  const problems = page.getByRole("status", { name: "Problems" });
  await press(page, "Empty sea");
  await cell(page, "c3").dragTo(cell(page, "d3"));
  await choose(page, "Beach");
  await cell(page, "g6").click();
  await expect(problems).toContainText("The beach at g6 is not beside land.");
  await expect(cell(page, "g6")).toHaveAccessibleName(/marked$/);
  await expect(button(page, "Save")).toBeDisabled();
  await press(page, /^Undo/);
  await cell(page, "d2").click();
  await press(page, "Fill in what is missing");
  await expect(problems).toHaveText("This map is ready.");

  await page.getByLabel("Name").fill("<b>Rock</b>");
  await choose(page, "Places");
  await page.getByLabel("Beach at d2").fill("Crab Corner");
  await choose(page, "News");
  await page.getByLabel("Headline 1").fill("");
  await expect(problems).toHaveText("News card 1 has no headline.");
  await expectAccessible(page);
  await press(page, "Remove card 1");
  await choose(page, "Numbers");
  await page.getByLabel("Kills").fill("7");
  await press(page, "Save");

  await expect(page.getByRole("grid", { name: "Map of <b>Rock</b>" })).toBeVisible();
  await press(page, "Play");
  await expect(page).toHaveURL(/\/g\//);
  await expect(cell(page, "d2")).toHaveAccessibleName(/beach Crab Corner/);
  await expect(page.getByRole("region", { name: "Shark" })).toContainText("/7");
});

test("a map is generated from a seed, and the simulation proposes its numbers", async ({ page }) => {
  for (const [field, value] of Object.entries({ Width: "6", Height: "5", Seed: "7" }))
    await page.getByLabel(field).fill(value);
  await press(page, "Generate");
  await expect(page.getByRole("gridcell")).toHaveCount(30);
  await choose(page, "Numbers");
  for (const name of ["With Hooper", "With Brody too"]) await page.getByRole("checkbox", { name }).uncheck();
  await page.getByLabel("Kills").fill("1");
  await press(page, "Propose fair numbers");
  await expect(page.getByRole("progressbar")).toBeVisible();
  const proposal = await page.getByText(/kills in \d+ rounds/).textContent();
  await press(page, "Use these numbers");
  await expect(page.getByLabel("Kills")).toHaveValue(proposal.split(" ")[0]);
});

test("a file's good maps are imported and export unchanged, and its bad ones are explained", async ({
  page,
}) => {
  const maps = [ISLET, { ...ISLET, name: "Dry", rows: ["######", "######", "######"] }];
  await page.locator("input[type=file]").setInputFiles({
    name: "maps.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(maps)),
  });
  await expect(page.getByRole("dialog", { name: "1 map imported" })).toContainText("no plain water");
  await press(page, "Close");
  await expect(cell(page, "c1")).toHaveAccessibleName("c1, beach North Beach");

  await choose(page, "Saved");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export Islet" }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(ISLET);
  await press(page, "Delete Islet", "Delete");
  await expect(button(page, "Edit Islet")).toHaveCount(0);
});
