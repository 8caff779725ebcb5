import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expectAccessible, expectTidy, WINDOWS } from "./looks";
import { button, cell, expect, test } from "./parlor";

const AT_ONE_SCREEN = { game: "ataxx", seats: ["human", "human"] };
const FIRST_PAGE_BYTES = 150_000;

test("home starts a game in two clicks, and offers it again after a restart", async ({ page, parlor }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /^Ataxx/ }).click();
  await button(page, "Play").click();
  const seats = await parlor.seatsAt(page);
  await cell(page, "a7").click();
  await cell(page, "b6").click();
  await parlor.turn(seats, 0);

  await parlor.restart();
  await page.goto("/");
  await page.getByRole("link", { name: /Your move/ }).click();
  await expect(cell(page, "b6")).toHaveAccessibleName(/piece/);
  await expect(page.getByText("Your turn", { exact: true })).toBeVisible();
});

test("the first page is small, and loads nothing from elsewhere", { tag: "@served" }, async ({
  page,
  parlor,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("/", { waitUntil: "networkidle" });
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(FIRST_PAGE_BYTES);
  expect(responses.map((response) => response.url()).filter((url) => !url.startsWith(parlor.url))).toEqual(
    [],
  );
});

test("two tabs of one game both follow the table", async ({ page, parlor, context }) => {
  await parlor.open(page, AT_ONE_SCREEN);
  const other = await context.newPage();
  await other.goto(page.url());
  await cell(other, "a7").click();
  await cell(other, "b6").click();
  await expect(cell(page, "b6")).toHaveAccessibleName(/coral/);
  await button(page, /^Undo/).click();
  await expect(cell(other, "b6")).toHaveAccessibleName(/empty/);
});

test("a finished game is listed, replayed, exported, deleted and imported", async ({ page, parlor }) => {
  const game = await parlor.call("POST", "/games", {
    game: "ataxx",
    seats: ["human", "greedy"],
    moves: ["b6", "f6"],
  });
  await parlor.call("POST", `/games/${game.id}/resign`, undefined, game.tokens[0]);
  await page.goto("/games");
  await page.getByText("Your record against").click();
  await expect(page.getByRole("row", { name: "Ataxx Oolu (Greedy) 0 0 1" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: /against .*Greedy/ }).click();
  await button(page, "To the start").click();
  await expect(cell(page, "b6")).toHaveAccessibleName(/empty/);
  await button(page, /forward/).click();
  await expect(cell(page, "b6")).toHaveAccessibleName(/coral/);
  await expect(cell(page, "f6")).toHaveAccessibleName(/empty/);
  await button(page, "Menu").click();
  await button(page, "2 f6").click();
  await expect(cell(page, "f6")).toHaveAccessibleName(/cyan/);

  await page.goBack();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export all" }).click();
  const file = await (await downloading).path();
  expect(readFileSync(file, "utf8")).toContain("1. b6 f6");
  await button(page, /^Delete/).click();
  await button(page, "Delete").click();
  await expect(page.getByText("No games yet")).toBeVisible();

  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog")).toContainText("1 game imported");
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog")).toContainText("already had 1 game");
});

test("long lists and long games come a page at a time", async ({ page, parlor }) => {
  for (let made = 0; made < 20; made++) await parlor.call("POST", "/games", AT_ONE_SCREEN);
  const moves = Array(16).fill(["a7a5", "g7g5", "a5a7", "g5g7"]).flat();
  await parlor.call("POST", "/games", { ...AT_ONE_SCREEN, moves });
  const whole = [];
  page.on(
    "request",
    (request) => /\/api\/.*(games|replay)$/.test(request.url()) && whole.push(request.url()),
  );
  await page.goto("/");
  await page.getByRole("link", { name: "My games" }).click();
  await button(page, "Show more").click();
  await expect(page.getByRole("link", { name: /Continue/ })).toHaveCount(21);
  await page.getByRole("link", { name: /64 moves/ }).click();
  await button(page, "Menu").click();
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveCount(4);
  await button(page, "Earlier").click();
  await button(page, "60 g5g7").click();
  await button(page, /forward/).click();
  await expect(cell(page, "a5")).toHaveAccessibleName(/coral/);
  expect(whole).toEqual([]);
});

test("settings belong to the owner, so another browser has them", { tag: "@served" }, async ({
  page,
  stranger,
  parlor,
}) => {
  await page.goto("/settings");
  await page.getByRole("slider", { name: "Music" }).fill("0.1");
  await page.keyboard.press("m");
  await expect.poll(() => parlor.call("GET", "/settings")).toMatchObject({ muted: true });
  const other = await stranger("/settings");
  await expect(other.getByRole("slider", { name: "Music" })).toHaveValue("0.1");
  await expect(other.getByRole("radio", { name: "Off" })).toBeChecked();
});

test("a game that does not exist, and a server that has gone, are explained", { tag: "@served" }, async ({
  page,
  parlor,
}) => {
  await page.goto("/g/nosuchgame");
  await expect(page.getByText("This game is not here")).toBeVisible();
  await expect(page.getByRole("navigation", { name: "Games" }).getByRole("link")).toHaveCount(3);
  await parlor.stop();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("alert")).toContainText("Parlor is not answering");
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("alert")).toContainText("This page did not load");
  await expectAccessible(page);
});

for (const [game, opponent] of Object.entries({ ataxx: "random", boop: "random", jaws: "drifter" })) {
  test(`the result of ${game} stands clear of the board in every window`, { tag: "@looks" }, async ({
    page,
    parlor,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const { id, tokens } = await parlor.call("POST", "/games", { game, seats: ["human", opponent] });
    await parlor.call("POST", `/games/${id}/resign`, undefined, tokens[0]);
    await page.goto(`/g/${id}`);
    await expect(button(page, "A fair match")).toBeVisible();
    for (const size of WINDOWS.slice(0, -1)) {
      await page.setViewportSize(size);
      await expectTidy(
        page,
        ".board-slot, .keypad-prompt, .table-status p, .end-dialog, .table-frame .button",
      );
    }
  });
}

test("the focus follows a pause and the result, and the keys work beside it", async ({ page, parlor }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await parlor.open(page, AT_ONE_SCREEN);
  await cell(page, "a7").press("p");
  await expect(page.locator(".cover")).toBeFocused();
  await button(page, "Resume").press("Enter");
  await expect(page.locator(".board-slot:not(.cover)")).toBeFocused();

  await button(page, "Resign").press("Enter");
  await button(page.getByRole("dialog"), "Resign").press("Enter");
  await expect(page.getByRole("dialog").getByRole("heading")).toBeFocused();
  await expect(page.getByRole("log")).toContainText("resigned");
  await page.keyboard.press("m");
  await expect.poll(() => parlor.call("GET", "/settings")).toMatchObject({ muted: true });
  await page.keyboard.press("Escape");
  await expect(button(page, "Again")).toBeVisible();
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("settings list a game's keys, follow the device's contrast and lead back to the table", async ({
  page,
  parlor,
}) => {
  const { id } = await parlor.open(page, AT_ONE_SCREEN);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("Pick a kitten or a cat")).toBeInViewport();
  await page.emulateMedia({ contrast: "more" });
  await expect(page.locator("html")).toHaveAttribute("data-contrast", "high");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(page).toHaveURL(new RegExp(`/g/${id}$`));
});

test("a game's Analysis links keep its position", async ({ page, parlor }) => {
  const { id } = await parlor.open(page, { ...AT_ONE_SCREEN, moves: ["b6", "f6"] });
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Analysis" }).click();
  await expect(page).toHaveURL(/analysis/);
  await expect(cell(page, "f6")).toHaveAccessibleName(/cyan/);
  await page.goto(`/g/${id}/review?move=1`);
  await page.getByRole("link", { name: "Analysis", exact: true }).click();
  await expect(page).toHaveURL(/analysis/);
  await expect(cell(page, "b6")).toHaveAccessibleName(/coral/);
});

test("the narrowest phone's start screens have every link, and cut no label", { tag: "@looks" }, async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [game, links] of Object.entries({ ataxx: 4, boop: 4, jaws: 3 })) {
    await page.goto(`/${game}`);
    await expect(page.getByRole("navigation", { name: "Coach" }).getByRole("link")).toHaveCount(links);
    await expectTidy(page, ".page-bar :is(h1, .button, .welcome > a), .play-bar .button");
  }
});

test("the menu exports a game as the player's own seat knows it", async ({ page, parlor }) => {
  await parlor.open(page, {
    game: "jaws",
    seats: ["idle", "human"],
    map: "Gull Island",
    moves: ["start a1"],
  });
  await button(page, "Menu").click();
  const downloading = page.waitForEvent("download");
  await page.getByText("Export", { exact: true }).click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toContain("start a1");
});

test("a timed game keeps the screen on, until it is paused", async ({ page, parlor }) => {
  await page.addInitScript(() => {
    const hold = (held) => document.documentElement.toggleAttribute("data-awake", held);
    navigator.wakeLock.request = async () => hold(true) && { release: () => hold(false) };
  });
  await parlor.open(page, { ...AT_ONE_SCREEN, clock: { seconds: 600, increment: 0 } });
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  await button(page, /^Pause/).click();
  await expect(page.locator("html")).not.toHaveAttribute("data-awake");
});

for (const path of ["/", "/coach", "/settings", "/about", "/nowhere"]) {
  test(`axe finds nothing on ${path}`, { tag: "@looks" }, async ({ page }) => {
    expect((await page.goto(path)).status()).toBe(path === "/nowhere" ? 404 : 200);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    if (path === "/") await expect(page.getByRole("region", { name: "Quests" })).toBeVisible();
    await expectAccessible(page);
  });
}
