import { readFileSync } from "node:fs";
import { ISLET, press } from "./jaws-islet";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

function choose(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

test.beforeEach(({ page }) => page.goto("/jaws/editor"));

test("a map is drawn, checked as it changes, saved and played", async ({ page, parlor }) => {
  const problems = page.getByRole("status", { name: "Check" });
  await press(page, "Empty sea");
  await cell(page, "c3").dragTo(cell(page, "f3"));
  await expect(cell(page, "e3")).toHaveAccessibleName("e3, land");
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
  await choose(page, "Rules");
  await page.getByLabel("Kills").fill("7");
  await page.getByLabel("Rounds of panic").fill("3");
  await page.getByRole("checkbox", { name: /^Lurk/ }).uncheck();
  await choose(page, "News");
  await page.getByLabel("Event on card 1").selectOption("Regatta");
  await cell(page, "a1").click();
  await expect(cell(page, "a1")).toHaveAttribute("aria-selected", "true");
  await press(page, "Save");
  await expect(page.locator(".toasts")).toContainText("Saved");
  const { layouts } = await parlor.call("GET", "/layouts/jaws");
  const { rules, news } = JSON.parse(layouts.find(({ source }) => source === "mine").data);
  expect([rules, news[0]]).toMatchObject([
    { panic: 3, quintSteps: 2, powers: ["dash", "dive", "frenzy"] },
    { event: "regatta", cells: ["a1"] },
  ]);

  await page.getByRole("link", { name: "Back to Jaws" }).click();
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
  await choose(page, "Rules");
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
  await press(page, "Done");

  await choose(page, "Save");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export Islet" }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(ISLET);
  await press(page, "Edit Islet");
  await expect(cell(page, "c1")).toHaveAccessibleName("c1, beach North Beach");
  await choose(page, "Save");
  await press(page, "Delete Islet", "Delete");
  await expect(button(page, "Edit Islet")).toHaveCount(0);
});

test("the editor keeps what is typed and ticked, and says what it cannot do", async ({ page, parlor }) => {
  await page.getByLabel("Width").clear();
  await page.getByLabel("Width").pressSequentially("30");
  await page.getByLabel("Height").focus();
  await expect(page.getByLabel("Width")).toHaveValue("26");

  await choose(page, "Rules");
  await page.getByRole("checkbox", { name: "With Hooper" }).check();
  await page.getByRole("checkbox", { name: "Quint alone" }).uncheck();
  const crews = async () =>
    Object.keys((await parlor.call("GET", "/settings"))["jaws.draft"]?.draft.crews ?? {});
  await expect.poll(crews).toEqual(["duo"]);
  await page.reload();
  await choose(page, "Rules");
  await expect(page.getByRole("checkbox", { name: "Quint alone" })).not.toBeChecked();

  await choose(page, "Beach");
  await cell(page, "a7").click();
  await press(page, "Fill in what is missing");
  await expect(page.locator(".toasts")).toContainText("a7");
});

test("a map is saved twice under the longest name, or one with spaces in a row", async ({ page, parlor }) => {
  const mine = async () =>
    (await parlor.call("GET", "/layouts/jaws")).layouts.filter(({ source }) => source === "mine");
  for (const [i, name] of ["x".repeat(60), "Two  spaces"].entries()) {
    await page.getByLabel("Name").fill(name);
    await press(page, /^Save/);
    await expect.poll(mine).toHaveLength(i + 1);
    await expect(page.getByLabel("Name")).toHaveValue(name.replace("  ", " "));
    await choose(page, "Rules");
    await page.getByLabel("Kills").fill(`${i + 3}`);
    await press(page, "Save");
    await expect
      .poll(async () => (await mine()).map(({ data }) => JSON.parse(data).crews.solo.kills))
      .toContain(i + 3);
    expect(await mine()).toHaveLength(i + 1);
  }
});
