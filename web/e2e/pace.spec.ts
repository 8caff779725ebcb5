import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

const FAST = { seconds: 600, increment: 0 };

test.use({ flags: ["--share"] });

/** The page takes the second seat, and the test plays the first through the API. */
async function meet(page, parlor, game) {
  const host = await parlor.call("POST", "/games", { seats: ["human", "friend"], ...game });
  await page.goto(`/g/${host.id}#invite=${host.invite}`);
  await expect(page.getByRole("grid")).toBeVisible();
  const ask = (action, body) => parlor.call("POST", `/games/${host.id}/${action}`, body, host.tokens[0]);
  return {
    ask,
    move: async (move) => ask("moves", { rev: (await parlor.view(host)).rev, move }),
    history: async () => (await parlor.view(host)).history,
  };
}

test("a slow game is set up for a friend, and keeps its days through a restart", async ({
  page,
  parlor,
  stranger,
}) => {
  await page.goto("/ataxx");
  await expect(page.getByRole("radio", { name: "Slow" })).toHaveCount(0);
  await page.getByRole("radio", { name: "A friend" }).check();
  await page.getByRole("radio", { name: "Slow" }).check();
  await page.getByRole("radio", { name: "7 days" }).check();
  await button(page, "Play").click();
  await stranger(await page.getByLabel("Invitation link").inputValue());
  await expect(page.getByRole("timer")).toHaveText(["7 days", "7 days"]);
  await parlor.restart();
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(["7 days", "7 days"]);
});

test("an Ataxx premove is played if it is legal, and cancelled if not", async ({ page, parlor }) => {
  const host = await meet(page, parlor, { game: "ataxx", position: "x5o/7/7/7/7/7/o5x x 0 1", clock: FAST });
  await cell(page, "g7").dragTo(cell(page, "e7"));
  await expect(page.getByText("Next: g7 to e7")).toBeVisible();
  await host.move("b6");
  await expect.poll(host.history).toEqual(["b6", "g7e7"]);

  await expect(cell(page, "e7")).toHaveAccessibleName(/cyan piece/);
  for (const name of ["a1", "b2"]) await cell(page, name).press("Enter");
  await expect(page.getByText("Next: a1 to b2")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Next: a1 to b2")).toBeHidden();

  for (const name of ["e7", "c5"]) await cell(page, name).click();
  await host.move("c5");
  await expect(page.getByText("Premove cancelled: e7 to c5 cannot be played now.").first()).toBeVisible();
  expect(await host.history()).toHaveLength(3);
});

test("a piece that is held when the turn comes stays held", async ({ page, parlor }) => {
  const host = await meet(page, parlor, { game: "ataxx", position: "x5o/7/7/7/7/7/o5x x 0 1", clock: FAST });
  await cell(page, "a1").click();
  await host.move("b6");
  await expect(cell(page, "b2")).toHaveAccessibleName(/clone here/);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a Boop premove is placed when the turn comes", async ({ page, parlor }) => {
    const host = await meet(page, parlor, { game: "boop", clock: FAST });
    await cell(page, "e5").tap();
    await expect(page.getByText("Next: kitten on e5")).toBeVisible();
    await host.move("K@b2");
    await expect.poll(host.history).toEqual(["K@b2", "K@e5"]);
  });
});

test("a friend's phrase is shown, until talk is muted for good", async ({ page, parlor }) => {
  const host = await meet(page, parlor, { game: "boop", clock: { days: 3 } });
  await host.ask("talk", { phrase: "close" });
  await expect(page.locator(".bubble")).toHaveText("That was close!");
  await button(page, /^Talk/).click();
  await expectAccessible(page);
  await button(page, /^Mute table talk/).click();
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
  await host.ask("talk", { phrase: "hello" });
  await host.move("K@b2");
  await expect(cell(page, "b2")).toHaveAccessibleName(/kitten/);
  expect(await page.locator(".bubble").count()).toBe(0);
});

for (const [game, answer] of [
  ["ataxx", /hypothesis|Ooh|wake|dare/],
  ["jaws", /pointy|snacks/],
]) {
  test(`the computer answers in character in ${game}`, async ({ page }) => {
    await page.goto(`/${game}`);
    await button(page, "Play").click();
    await button(page, /^Talk/).click();
    await button(page, "Watch this!").click();
    await expect(page.locator(".bubble[data-speaker='1']")).toHaveText(answer);
  });
}
