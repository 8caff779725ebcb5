import { readFileSync } from "node:fs";
import { move } from "./ataxx";
import { expectPiece, expectWellMade, link } from "./coach";
import { button, cell, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

const ANNOTATED = "1. b6 {my plan [%clk 0:04:58]} f6 (1... b2 {quieter} 2. g2) 2. f2 *";

function tree(page) {
  return page.getByRole("region", { name: "Moves" });
}

async function expectAt(page, name) {
  await expect(button(page, name)).toHaveAttribute("aria-current", "true");
}

async function comment(page, words) {
  await page.keyboard.press("n");
  await expect(page.getByLabel(/^Comment on/)).toBeFocused();
  await page.keyboard.insertText(words);
  await page.keyboard.press("Enter");
}

async function drag(page, from, to, mouseButton) {
  await cell(page, from).hover();
  await page.mouse.down({ button: mouseButton });
  await cell(page, to).hover();
  await page.mouse.up({ button: mouseButton });
}

async function openImported(page) {
  await page.goto("/studies");
  await expect(button(page, "Import PGN")).toBeVisible();
  const file = { name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from(ANNOTATED) };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Done").click();
  await link(page, /Ataxx study/).click();
  await expect(tree(page)).toContainText("quieter");
}

test("a tree is grown, drawn on, promoted, saved, exported, renamed and deleted", async ({ page }) => {
  await page.goto("/ataxx/analysis?moves=b6+f6");
  await button(page, /^Back a move/).click();
  await expectPiece(page, "f6", "empty");
  await move(page, "a1", "b2");
  await expectAt(page, "1. Cyan b2");
  await drag(page, "g1", "e3", "right");
  await page.keyboard.press("3");
  await expect(page).toHaveURL(/moves=b6\+b2/);
  await page.reload();
  await expectAt(page, "1. Cyan b2, interesting move");
  await page.keyboard.press("ArrowUp");
  await expectPiece(page, "f6", "cyan");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".shape")).toHaveCount(1);

  await button(page, /^Draw/).click();
  await page.getByRole("radio", { name: "Red" }).click();
  await cell(page, "d4").click();
  await comment(page, "<b>quieter</b>");
  await button(page, /^Promote/).click();
  await button(page, /^Saved/).click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Export PGN").click()]);
  expect(readFileSync(await saved.path(), "utf8")).toContain(
    "1. b6 b2!? {<b>quieter</b> [%csl Rd4] [%cal Gg1e3]} (1... f6) *",
  );
  await page.keyboard.press("Escape");
  await expectWellMade(page);

  await link(page, "Back to my studies").click();
  await button(page, /^Rename/).click();
  await page.getByLabel("Name", { exact: true }).fill("Quiet lines");
  await page.keyboard.press("Enter");
  await button(page, "Delete Quiet lines").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No studies yet")).toBeVisible();
});

test("a game opens with its annotations and its review", async ({ page, parlor }) => {
  const body = '[FEN "7/7/2o1o2/7/2o4/4x2/6x x"]\n1. f3 {too slow} (1. f2 {no better}) *';
  const { text } = await parlor.send("/games/import", { method: "POST", body });
  await page.goto(`/g/${JSON.parse(text).games[0].id}/review`);
  await link(page, /^Explore/).click();
  await expect(tree(page).getByRole("button", { name: /^1/ })).toHaveText([/f3\?\?/, /f2/, /e2d4/]);
  await expect(tree(page)).toContainText(/too slow.*no better/);
  await button(page, "1. Coral e2d4").click();
  await page.keyboard.press("Delete");
  await expect(button(page, "The starting position")).toBeFocused();
  await page.reload();
  await expect(tree(page).getByRole("button", { name: /^1/ })).toHaveText([/f3\?\?/, /f2/]);

  await button(page, "Save as a study").click();
  await button(page, "Undo my changes").click();
  await button(page, "Undo").click();
  await expect(tree(page).getByRole("button", { name: /^1/ })).toHaveText([/f3\?\?/, /f2/, /e2d4/]);
});

test("the book follows the board's own line, and not its mirror image", async ({ page }) => {
  await page.goto("/ataxx/analysis?moves=b6");
  await button(page, /^Openings/).click();
  await button(page, "The starting position").click();
  await button(page, /^b6 or f2/).click();
  await expectAt(page, "1. Coral b6");
});

test("two tabs and a stopped server lose nothing", { tag: "@served" }, async ({ page, context, parlor }) => {
  await openImported(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "2. Coral f2").click();
  await expectPiece(other, "f2", "coral");
  await parlor.stop();
  await comment(other, "from the closed tab");
  await expect(other.getByRole("alert")).toContainText("safe in this browser");
  await other.close();
  await comment(page, "from the first tab");
  await expect(button(page, /^Unsaved/)).toBeVisible();
  await parlor.start();
  await expect(button(page, /^Saved/)).toBeVisible();
  await page.reload();
  await expect(tree(page)).toContainText(/from the first tab.*my plan.*from the closed tab/);
  await expect(button(page, /^Saved/)).toBeVisible();

  const [{ id }] = (await parlor.call("GET", "/studies")).studies;
  const { rev, tree: moves } = await parlor.call("GET", `/studies/${id}`);
  await parlor.call("PUT", `/studies/${id}`, { rev, name: "Renamed elsewhere", tree: moves });
  await button(page, "2. Coral f2").click();
  await page.keyboard.press("2");
  await expect(page.getByRole("heading", { name: "Renamed elsewhere" })).toBeVisible();
  await expect
    .poll(async () => (await parlor.send(`/studies/${id}/record`)).text)
    .toContain("f2! {from the closed tab}");
});

test.describe("on a shared server", { tag: "@served" }, () => {
  test.use({ flags: ["--share"] });

  test("a reader of a link changes nothing, and can make a copy", async ({ page, stranger }) => {
    await openImported(page);
    const reader = await stranger(page.url());
    await expect(reader.getByRole("alert")).toContainText("no such study");
    await button(page, "Share").click();
    await page.getByRole("radio", { name: "Anyone with the link" }).click();
    await expect(page.getByLabel(/^A link to/).first()).toHaveAccessibleName("A link to the study");
    await expect(page.getByLabel("A link to the study")).toHaveValue(/ataxx\/analysis\?study=/);
    await expect(page.locator('[aria-label^="Saved"]')).toBeAttached();

    await reader.reload();
    await move(reader, "a7", "b7");
    await expectAt(reader, "1. Coral b7");
    await expect(button(reader, /^Edit/)).toBeHidden();
    await button(reader, "Make my own copy").click();
    await expect(button(reader, /^Saved/)).toBeVisible();
    await reader.reload();
    await expect(tree(reader)).toContainText(/b7.*quieter/);
    await page.reload();
    await expect(tree(page)).toContainText("quieter");
    await expect(tree(page)).not.toContainText("b7");
  });
});
