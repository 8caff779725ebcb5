import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { atOneScreen, EIGHT_TO_CONVERT, expectCells, move, radio } from "./ataxx";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

/** Sixteen free cells keep a whole game short. */
const SMALL_LEVEL = { name: "Courtyard", data: "-------/-x2o--/-4--/-4--/-o2x--/-------/------- x 0 1" };

/** Clicks a clone when there is one, and else a jump, for whichever seat is the player's, to the end. */
async function playOut(page, parlor, seats) {
  const seatToMove = async () => (seats.tokens[1] ? (await parlor.view(seats)).turn : 0);
  let view = await parlor.turn(seats);
  while (!view.outcome) {
    const { options } = view.board;
    const { from, to } = options.find(({ jump }) => !jump) ?? options[0];
    await expect(page.locator("[data-cell].movable")).not.toHaveCount(0);
    await move(page, from, to);
    await expect(page.locator(".promise")).toHaveCount(0);
    view = await parlor.turn(seats, view.rev, await seatToMove());
  }
  return view;
}

test("a whole game against the computer, from the start screen to a rematch", async ({ page, parlor }) => {
  await parlor.call("POST", "/layouts/ataxx", { layout: SMALL_LEVEL });
  await page.goto("/ataxx");
  await radio(page, "Courtyard").check();
  await radio(page, "Oolu").check();
  await expectAccessible(page);
  await button(page, "Play").click();
  const seats = await parlor.seatsAt(page);
  await expect(page.getByRole("img", { name: "Oolu, calm" })).toBeVisible();

  const { outcome, board } = await playOut(page, parlor, seats);
  const ending = page.getByRole("dialog");
  await expect(ending.getByRole("heading")).toHaveText(["You win!", "Oolu wins"][outcome.winner] ?? "A draw");
  await expect(ending).toContainText(outcome.reason, { ignoreCase: true });
  await expect(ending).toContainText(board.counts.join(" – "));
  await expectAccessible(page);

  await button(page, "Rematch").click();
  await expectCells(page, { b6: "coral piece", c6: "empty", e6: "cyan piece", a7: "blocked" });
});

test("two people play a whole game at one screen", async ({ page, parlor }) => {
  const seats = await parlor.open(
    page,
    atOneScreen({ position: "x2o---/4---/-------/-------/-------/-------/------- x" }),
  );
  const { outcome } = await playOut(page, parlor, seats);
  const heading = ["Coral wins", "Cyan wins"][outcome.winner] ?? "A draw";
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText(heading);
  await page.getByRole("link", { name: "Start screen" }).click();
  await expect(button(page, "Play")).toBeVisible();
});

test("the start screen remembers every choice, and starts that game", async ({ page, parlor }) => {
  await page.goto("/ataxx");
  await expect(radio(page, "Level 1")).toBeChecked();
  await button(page, "More").click();
  for (const name of ["Lily Pond", "Greedy", "Cyan", "Timed"]) await radio(page, name).check();
  await page.getByLabel("Minutes each").fill("7");
  await page.getByLabel("Increment").fill("3");
  await expect.poll(() => parlor.call("GET", "/settings")).toMatchObject({ "table.ataxx": { increment: 3 } });

  await page.reload();
  await expect(radio(page, "Lily Pond")).toBeChecked();
  await button(page, "Play").click();
  expect(await parlor.view(await parlor.seatsAt(page), 1)).toMatchObject({
    setup: { layout: { name: "Lily Pond" } },
    seats: [{ player: "greedy" }, { player: "human" }],
    clock: { seconds: 420, increment: 3 },
  });
});

test("the start screen begins on the first level, even if a file repeats it, and keeps the chosen one in sight", {
  tag: "@served",
}, async ({ page, parlor }) => {
  const rank = (left, right) => [left, 0, 0, 0, 0, 0, right];
  const board = [rank(1, 2), ...Array(5).fill(rank(0, 0)), rank(2, 1)];
  writeFileSync(join(parlor.data, "levels.txt"), JSON.stringify({ name: "Level 1", board }));
  await parlor.restart();
  await page.goto("/ataxx");
  await expect(page.getByRole("region", { name: "Levels" })).toContainText("From a file");
  await radio(page, "Cut Diamond").check();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(radio(page, "Cut Diamond")).toBeInViewport();
});

test("a forced pass is announced, and one button fills the rest", async ({ page, parlor }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await parlor.open(
    page,
    atOneScreen({ position: "o--xxxx/---xxxx/1--xxxx/xxxxxxx/xxxxxxx/xxxxxxx/xxx4 x" }),
  );
  const board = await page.getByRole("grid").boundingBox();
  await expect(button(page, "Fill the rest")).toHaveCount(0);
  await move(page, "a4", "a5");
  await expect(page.getByText("Cyan passes")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Cyan has no move and passes.");
  expect(await page.getByRole("grid").boundingBox(), "the button does not move the board").toEqual(board);
  await button(page, "Fill the rest").click();
  await expect(page.getByRole("dialog")).toContainText("41 – 1");
  await expect(page.locator(".confetti")).toBeAttached();
  const shape = await page
    .locator(".end-portrait .blob")
    .evaluate((blob) => blob.offsetWidth / blob.offsetHeight);
  expect(shape, "the winner's portrait is square").toBe(1);
});

test("the opponent is shocked to lose eight pieces", async ({ page, parlor }) => {
  await parlor.open(page, { game: "ataxx", seats: ["human", "random"], position: EIGHT_TO_CONVERT, seed: 1 });
  await move(page, "b6", "d4");
  await page.waitForFunction(() => document.querySelector("[aria-label='Mibbit, shocked']"));
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("dialog").getByRole("img", { name: "Mibbit, won" })).toBeVisible();
});

test("the opponent blinks", { tag: "@looks" }, async ({ page, parlor }) => {
  await page.clock.install();
  await parlor.open(page, { game: "ataxx", seats: ["human", "random"] });
  await page
    .locator(".face [data-shown=true] .blinks")
    .first()
    .evaluate((eye) => {
      eye.animate = () => eye.setAttribute("data-blinked", "");
    });
  await expect(async () => {
    await page.clock.fastForward("00:06");
    expect(await page.locator("[data-blinked]").count()).toBe(1);
  }).toPass();
});

test("only the mover's clock runs, it follows the table after a sleep, and a pause hides the board", async ({
  page,
  parlor,
}) => {
  await page.clock.install();
  await parlor.open(page, atOneScreen({ clock: { seconds: 600, increment: 0 } }));
  const [coral, cyan] = ["Coral", "Cyan"].map((side) => page.getByRole("timer", { name: side }));
  await expect(coral).toHaveText(/09:\d\d/);

  // As in a hidden tab, the ticks in between never fire.
  await page.clock.fastForward("03:00");
  await expect(coral).toHaveText(/06:\d\d/);
  await expect(cyan).toHaveText("10:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(coral).toHaveText(/09:\d\d/);

  await button(page, /^Pause/).click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await expect(coral).toHaveAttribute("data-running", "false");
  await button(page, "Resume").click();
  await expect(cell(page, "a7")).toBeVisible();
});

test("a clock warns in its last ten seconds, and loses the game at zero", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen({ clock: { seconds: 3, increment: 0 } }));
  const clock = page.locator(".clock").and(page.getByLabel("Coral"));
  await expect(clock).toHaveAttribute("data-low", "true");
  await expect(page.getByRole("dialog")).toContainText(/Cyan wins.*time/i);
  await expect(clock).toHaveText("00:00");
});

test("the players are warned before turns without a clone end the game", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen({ position: "x5o/7/7/7/7/7/o5x x 98 60" }));
  await expect(page.getByText("The game ends in 2 turns unless someone clones.")).toBeVisible();
  await move(page, "a7", "b6");
  await expect(page.getByText("unless someone clones")).toBeHidden();
});
