import { readFileSync } from "node:fs";
import { carry, expectCells, move, radio } from "./ataxx";
import { expectAccessible, expectTidy } from "./looks";
import { button, cell, expect, test } from "./parlor";

const LEVELS = `My levels
[
  {"name": "Duel", "board": [[1, 0, 0], [0, 9, 0], [0, 0, 2]]},
  {"name": "<b>Uphill</b>", "board": [[1, 1, 0], [0, 0, 0], [0, 0, 2]]},
  {"name": "Ragged", "board": [[1, 0, 0], [0, 0], [0, 0, 2]]},
]`;

function verdict(page) {
  return page.getByRole("status", { name: "Check" });
}

function nameField(page) {
  return page.getByRole("textbox", { name: "Name" });
}

async function saveAs(page, name) {
  await nameField(page).fill(name);
  await nameField(page).press("Enter");
}

async function savedLevels(parlor) {
  const { layouts } = await parlor.call("GET", "/layouts/ataxx");
  return layouts.filter(({ source }) => source === "mine").map(({ name, data }) => [name, data]);
}

const OPEN = "x5o/7/7/7/7/7/o5x x 0 1";
const PILLAR = "x5o/7/7/3-3/7/7/o5x x 0 1";

test("painting by click, drag and keys, with mirror, undo, clear and a live check", async ({ page }) => {
  await page.goto("/ataxx/editor");
  await carry(page, "a4", "g4");
  await page.mouse.up();
  await expect(page.getByLabel(/^[a-g]4, blocked/)).toHaveCount(7);
  await button(page, /^Undo/).click();
  await expect(page.getByLabel(/, blocked/)).toHaveCount(0);

  await radio(page, "Coral").check();
  await cell(page, "b6").click();
  await expect(verdict(page)).toHaveText("The sides are unequal: Coral has 3 and Cyan has 2.");
  await expect(button(page, "Save")).toBeDisabled();
  await expectAccessible(page);

  await button(page, "Clear").click();
  await expect(verdict(page)).toHaveText("Coral has no piece. Cyan has no piece.");
  await radio(page, "Left and right").check();
  await cell(page, "a7").focus();
  for (const key of ["2", "Enter", "ArrowDown", "3", "Space"]) await page.keyboard.press(key);
  await expectCells(page, { a7: "cyan piece", g7: "coral piece", a6: "blocked", g6: "blocked" });
  await expect(button(page, "Save")).toBeEnabled();

  for (const [from, to] of [
    ["b7", "c7"],
    ["b6", "c6"],
    ["a5", "c5"],
  ]) {
    await carry(page, from, to);
    await page.mouse.up();
  }
  await expect(verdict(page)).toContainText("Coral has no move");
  await expect(button(page, "Save")).toBeDisabled();
  await button(page, "Random").click();
  await expect(verdict(page)).toHaveText("Equal sides, and both can move.");
});

test("a level is test-played, saved, kept over a restart, edited and deleted", async ({ page, parlor }) => {
  await page.goto("/ataxx/editor");
  await cell(page, "d4").click();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveText("Give the level a name.");
  await nameField(page).fill("  Pillar ");

  await button(page, "Test play").dblclick();
  await expect(page.getByText("Your turn", { exact: true })).toBeVisible();
  await move(page, "a7", "b6");
  await expectCells(page, { d4: "blocked" });
  expect((await parlor.call("GET", "/games")).games).toEqual([]);
  await page.getByRole("link", { name: "Back to the editor" }).click();
  await expect(nameField(page)).toHaveValue("  Pillar ");
  await expectCells(page, { d4: "blocked", b6: "empty" });
  await button(page, "Save").click();
  await expect(nameField(page)).toHaveValue("Pillar");

  await parlor.restart();
  await page.goto("/ataxx");
  await expect(radio(page, "Pillar")).toBeAttached();
  await page.getByRole("link", { name: "Level editor" }).click();
  await button(page, "New").click();
  await expectCells(page, { d4: "empty" });
  await button(page, "Edit Pillar").click();
  await cell(page, "d5").click();
  await nameField(page).fill("Two Pillars");
  await button(page, "Rename").click();
  await expect(page.getByRole("listitem")).toHaveText(["Two Pillars"]);
  expect(await savedLevels(parlor)).toEqual([["Two Pillars", "x5o/7/3-3/3-3/7/7/o5x x 0 1"]]);

  await saveAs(page, "Copy");
  await expect(page.getByRole("listitem")).toHaveText(["Two Pillars", "Copy"]);

  await button(page, "Delete Two Pillars").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("listitem")).toHaveText(["Copy"]);
});

test("a file is imported by picker or drop with a report, and exported as strict JSON", async ({ page }) => {
  await page.goto("/ataxx/editor");
  const file = { name: "levels.txt", mimeType: "text/plain", buffer: Buffer.from(LEVELS) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog", { name: "2 levels imported" }).getByRole("listitem")).toHaveText([
    /Ragged.*row 2/,
    /passed over "My levels"/,
    /Duel.*Ready/,
    /<b>Uphill<\/b>.*unequal/,
  ]);
  await expectAccessible(page);
  await button(page, "Done").click();

  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog", { name: "Nothing imported" })).toContainText(
    "You have this one already.",
  );
  await button(page, "Done").click();

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['[{"name": "Cut short",\n"board": [[1,'], "levels.txt"));
    return dropped;
  });
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("dialog", { name: "Nothing imported" })).toContainText(/line \d/i);
  await button(page, "Done").click();

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export all" }).click();
  const exported = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
  expect(exported.map(({ name }) => name)).toEqual(["Duel", "<b>Uphill</b>"]);
});

test("a saved level is replaced, and unsaved work dropped, only after a question", async ({
  page,
  parlor,
}) => {
  const long = "Two spaces".padEnd(60, "!");
  const answer = async (title, verb) => button(page.getByRole("dialog", { name: title }), verb).click();
  await page.goto("/ataxx/editor");
  await saveAs(page, `${long}more`);
  await expect(page.getByRole("alert")).toHaveText("The name is over the limit of 60 characters.");
  await saveAs(page, long.replace(" ", "  "));
  await expect(nameField(page)).toHaveValue(long);

  // An edit of the level is saved over it, but another drawing is not.
  await cell(page, "d4").click();
  await button(page, "Save").click();
  await expect.poll(() => savedLevels(parlor)).toEqual([[long, PILLAR]]);
  await button(page, "Random").click();
  await button(page, "Save").click();
  await answer(/^Replace/, "Cancel");
  await button(page, "New").click();
  await answer("Discard your changes?", "Discard");
  await saveAs(page, long.toUpperCase());
  await answer(/^Replace/, "Cancel");
  expect(await savedLevels(parlor)).toEqual([[long, PILLAR]]);

  // Nor is an edit saved over what another tab has made of the level meanwhile.
  await button(page, `Edit ${long}`).click();
  await answer("Discard your changes?", "Discard");
  await parlor.call("POST", "/layouts/ataxx", { layout: { name: long, data: OPEN }, replaces: long });
  await button(page, "Save").click();
  await answer(/^Replace/, "Replace");
  await expect.poll(() => savedLevels(parlor)).toEqual([[long, PILLAR]]);
});

test("a stored draft opens, and the editor goes on after the server has been away", {
  tag: "@served",
}, async ({ page, parlor }) => {
  await parlor.call("PUT", "/settings/draft.ataxx", { name: "Kept", fen: PILLAR, editing: "" });
  await page.goto("/ataxx/editor");
  await expect(nameField(page)).toHaveValue("Kept");
  await expect(verdict(page)).toContainText("Equal sides");
  await parlor.stop();
  await cell(page, "d5").click();
  await expect(verdict(page)).toContainText("not answering");
  await parlor.start();
  await expect(verdict(page)).toContainText("Equal sides");
  await button(page, "Save").click();
  await expect(page.getByRole("listitem")).toHaveText(["Kept"]);
});

test("on a phone each panel fits under the board", { tag: "@looks" }, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/ataxx/editor");
  for (const panel of ["Draw", "Save", "Your levels"]) {
    await radio(page, panel).check();
    await expectTidy(page, ".fitted, .button, .choice, .text-field, h1");
  }
});
