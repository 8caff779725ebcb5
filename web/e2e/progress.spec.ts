import { expectAccessible, expectTidy, WINDOWS } from "./looks";
import { button, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

const radio = (page, name) => page.getByRole("radio", { name, exact: typeof name === "string" });

/** Plays the first seat to the end with the engine's moves. */
async function playOut(parlor, seats) {
  for (let view = await parlor.turn(seats); !view.outcome; view = await parlor.turn(seats, view.rev)) {
    const body = JSON.stringify({ game: view.game, position: view.position, depth: 4 });
    const headers = { "Content-Type": "application/json" };
    const answer = await parlor.send("/analysis", { method: "POST", headers, body });
    const [move] = JSON.parse(answer.text.trim().split("\n").at(-1)).lines[0].moves;
    await parlor.call("POST", `/games/${seats.id}/moves`, { rev: view.rev, move }, seats.tokens[0]);
  }
}

for (const game of ["ataxx", "boop", "jaws"]) {
  test(`every stop of the ${game} quest has a place of its own, and the keys walk them`, {
    tag: "@looks",
  }, async ({ page, parlor }) => {
    const stops = (await parlor.call("GET", `/quests/${game}`)).chapters.flatMap((chapter) => chapter.stops);
    await page.setViewportSize(WINDOWS[0]);
    await page.goto(`/${game}/quest`);
    await expect(page.getByRole("radio")).toHaveCount(stops.length);
    const boxes = await page
      .locator(".trail-stop")
      .evaluateAll((all) => all.map((stop) => stop.getBoundingClientRect().toJSON()));
    const clashes = boxes.filter((a, i) =>
      boxes.slice(0, i).some((b) => Math.hypot(a.x - b.x, a.y - b.y) < a.width),
    );
    expect([...clashes, ...boxes.filter(({ left, right }) => left < 0 || right > WINDOWS[0].width)]).toEqual(
      [],
    );

    await radio(page, /^Stop 1,/).press("ArrowDown");
    await page.reload();
    await expect(page.getByText(stops[1].lesson)).toBeVisible();
    for (const size of WINDOWS.slice(0, -1)) {
      await page.setViewportSize(size);
      await expectTidy(page, ".trail, .stop-card, .page-bar > *, .stop-card > .button");
    }
    await expectAccessible(page);
  });
}

test("a stop shows its idea at the table, and winning it brings a star, a medal and the next", async ({
  page,
  parlor,
}) => {
  const [first, second] = (await parlor.call("GET", "/quests/boop")).chapters[0].stops;
  await page.goto("/");
  await page.getByRole("link", { name: /The House of Beds/ }).click();
  await button(page, "Play").dblclick();
  await page.waitForURL(/\/g\//);
  await expect(page.getByText(first.lesson)).toBeVisible();
  expect((await parlor.call("GET", "/games")).games).toHaveLength(1);

  const begun = page.url();
  await button(page, /^Reset/).click();
  await expect(page).not.toHaveURL(begun);
  await playOut(parlor, await parlor.seatsAt(page));
  await page.reload();
  const result = page.getByRole("dialog", { name: /You win/ });
  await expect(result).toContainText("Win: just earned");
  await expect(result.getByRole("list", { name: "New medals" })).toContainText("Off the Mark");
  // On a phone held sideways, so full a result scrolls.
  for (const size of WINDOWS.slice(0, -1).filter(({ height }) => height > 360)) {
    await page.setViewportSize(size);
    await expectTidy(page, ".board-slot, .end-dialog, .table-frame .button");
  }
  await expectAccessible(page);
  await result.getByRole("link", { name: `Next: ${second.title}` }).click();
  await expect(radio(page, /^Stop 2,/)).toBeChecked();
  await expect(radio(page, /^Stop 1,/)).toHaveAccessibleName(/[123] of 3 stars/);
});

test("any rating can be chosen, and a fair match follows the player's own", async ({ page, parlor }) => {
  const opponent = async () => (await parlor.view(await parlor.seatsAt(page))).seats[1].player;
  await page.goto("/ataxx");
  await page.getByRole("slider").fill("2000");
  await expect(radio(page, "Dr Zenk")).toBeChecked();
  await expect(radio(page, "Greedy")).toHaveCount(0);
  await button(page, "Play").click();
  expect(await opponent()).toBe("rating:2000");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("link", { name: /Your rating/ })).toBeVisible();
  const { rating, fair } = (await parlor.call("GET", "/progress")).ratings.ataxx;
  await expect(page.getByRole("link", { name: /Your rating/ })).toContainText(`${rating} −${1000 - rating}`);

  const lost = page.url();
  await button(page, "A fair match").click();
  await expect(page).not.toHaveURL(lost);
  expect(await opponent()).toBe(fair.name);
  await page.goto("/ataxx");
  await radio(page, "Lily Pond").check();
  await button(page, `A fair match You are ${rating}`).click();
  expect(await opponent()).toBe(fair.name);
  await expect(page.getByText("Lily Pond")).toBeVisible();
});

test("the progress page has a graph, and a picture of its own for every medal", async ({ page, parlor }) => {
  const { id, tokens } = await parlor.call("POST", "/games", { game: "boop", seats: ["human", "level:1"] });
  await parlor.call("POST", `/games/${id}/resign`, undefined, tokens[0]);
  const { medals_left, ratings } = await parlor.call("GET", "/progress");
  await page.goto("/progress");
  await expect(page.getByRole("img", { name: `to ${ratings.boop.rating}, over 1 game` })).toBeVisible();
  const emblems = page.locator(".medal > g > [clip-path]");
  await expect(emblems).toHaveCount(medals_left.length);
  expect(new Set(await emblems.evaluateAll((all) => all.map(({ innerHTML }) => innerHTML))).size).toBe(
    medals_left.length,
  );
  await expectAccessible(page);
});

test.describe("far from the server's time zone", () => {
  test.use({ timezoneId: "Pacific/Kiritimati", permissions: ["clipboard-read", "clipboard-write"] });

  test("the day's three go by the player's date, keep the streak, and give a result to copy", {
    tag: "@served",
  }, async ({ page, parlor }) => {
    const now = new Date();
    await page.clock.setFixedTime(now);
    const date = now.toLocaleDateString("en-CA", { timeZone: "Pacific/Kiritimati" });
    await page.goto("/");
    await page.getByRole("region", { name: "Today" }).getByRole("button").last().click();
    const { id, tokens } = await parlor.seatsAt(page);
    expect((await parlor.view({ id, tokens })).origin).toBe(`daily:${date}`);
    await parlor.call("POST", `/games/${id}/resign`, undefined, tokens[0]);
    await page.getByRole("link", { name: /see your day/ }).click();
    await expect(page.getByRole("heading", { name: "1-day streak" })).toBeVisible();

    const trying = page.waitForRequest(/api\/puzzles\/ataxx\//);
    await button(page, "Play: Ataxx puzzle").click();
    const { ataxx } = await parlor.call("GET", `/today?date=${date}`);
    expect((await trying).url()).toContain(ataxx.id);
    expect((await trying).postDataJSON()).toMatchObject({ date, offset: 14 * 60 });

    await page.goBack();
    await button(page, "Copy").click();
    const { share } = await parlor.call("GET", `/progress?date=${date}&offset=840`);
    expect(share).toContain("Jaws");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(share);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Home" }).click();
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(1);
    await expectAccessible(page);
  });
});

test("My games shows last positions, and keeps its filters on the way back", async ({ page, parlor }) => {
  const lost = await parlor.call("POST", "/games", { game: "boop", seats: ["human", "level:1"] });
  await parlor.call("POST", `/games/${lost.id}/resign`, undefined, lost.tokens[0]);
  const timed = await parlor.call("POST", "/games", {
    game: "jaws",
    seats: ["human", "human"],
    clock: { seconds: 60, increment: 0 },
  });
  // A clock that has stopped waits for its player, and a look at the card is not their return.
  await parlor.restart();
  await page.goto("/games");
  const cards = page.locator(".game-link");
  await expect(cards.locator(".miniature > :is(svg, canvas)")).toHaveCount(2);
  expect((await parlor.call("GET", `/games/${timed.id}`)).ticking).toBe(false);

  await radio(page, "Lost").check();
  await expect(cards).toHaveText([/Boop against/]);
  await cards.click();
  await page.goBack();
  await expect(cards).toHaveText([/Boop against/]);
  await radio(page, "Jaws").check();
  await expect(page.getByText("no games of that kind")).toBeVisible();
});
