import { expectAccessible, expectTidy, WINDOWS } from "./looks";
import { button, cell, expect, test } from "./parlor";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A board of one rank, on which a game can end in three moves. */
const CORRIDOR = "x5o/-------/-------/-------/-------/-------/------- x 0 1";

async function move(page, from, to) {
  await expect(page.getByText("Your turn", { exact: true })).toBeVisible();
  await cell(page, from).click();
  await cell(page, to).click();
}

/** The host invites from the start screen. Returns the link. */
async function invite(page, { name = "", game = "ataxx" } = {}) {
  await page.route("/api/games", (route) => {
    if (game !== "ataxx" || route.request().method() !== "POST") return route.continue();
    const { level: _, ...body } = route.request().postDataJSON();
    return route.continue({ postData: { ...body, position: CORRIDOR } });
  });
  await page.goto(`/${game}`);
  await page.getByRole("radio", { name: "A friend" }).check();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Play").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  return page.getByLabel("Invitation link").inputValue();
}

/** The friend opens the invitation in a browser of their own. */
async function meet(page, stranger, options = {}) {
  const friend = await stranger(await invite(page, options));
  await expect(page.getByRole("dialog")).toBeHidden();
  return friend;
}

test("without sharing, the invitation says how to turn it on", async ({ page }) => {
  await page.goto("/boop");
  await page.getByRole("radio", { name: "A friend" }).check();
  await button(page, "Play").click();
  await expect(page.getByRole("dialog")).toContainText("parlor serve --share");
  await expectAccessible(page);
  await button(page, "Cancel the game").click();
  await expect(page).toHaveURL("/boop");
});

test("an open invitation gets its QR code when sharing is turned on", async ({ page, parlor }) => {
  await page.goto("/boop");
  await page.getByRole("radio", { name: "A friend" }).check();
  await button(page, "Play").click();
  await expect(page.getByRole("dialog")).toContainText("Sharing is off");
  parlor.flags = ["--share"];
  await parlor.restart();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("without sharing, another browser is asked before it takes the seat", async ({
  page,
  parlor,
  stranger,
}) => {
  const seats = await parlor.open(page, { game: "boop", seats: ["human", "friend"] });
  const other = await stranger(await page.getByLabel("Invitation link").inputValue());
  await button(other, "Cancel").click();
  await expect(other.getByLabel("Invitation link")).toBeVisible();
  expect((await parlor.view(seats)).waiting).toBe(true);
});

test("at a public address, the host's browser is asked first and a friend's is not", async ({
  page,
  parlor,
  browser,
}) => {
  parlor.flags = ["--public-url", parlor.url.replace("127.0.0.1", "localhost")];
  await parlor.restart();
  const link = await invite(page);
  const table = page.url();
  await page.goto(link);
  await button(page, "Cancel").click();
  await page.goto(table);
  const friend = await browser.newPage({ locale: "fr" });
  await friend.goto(link);
  await move(page, "a7", "b7");
  await expect(friend.getByText("Your turn", { exact: true })).toBeVisible();
  await friend.close();
});

test.describe("on a shared server", () => {
  test.use({ flags: ["--share"] });

  test("two browsers finish a game across a restart, and go on to a rematch", async ({
    page,
    stranger,
    parlor,
  }) => {
    const friend = await meet(page, stranger);
    await move(page, "a7", "b7");
    await expect(cell(friend, "b7")).toHaveAccessibleName(/coral/);

    await parlor.stop();
    await expect(friend.getByText("Reconnecting")).toBeVisible();
    await move(friend, "g7", "e7");
    await parlor.start();

    await expect(cell(page, "e7")).toHaveAccessibleName(/cyan/);
    await move(page, "b7", "d7");
    await expect(page.getByRole("dialog")).toContainText("You win!");
    await expect(friend.getByRole("dialog")).toContainText("Your friend wins");
    const first = page.url();
    const { history } = await parlor.call("GET", `/games/${first.split("/").at(-1)}`);
    expect(history).toEqual(["b7", "g7e7", "b7d7"]);

    await page.getByRole("dialog").getByRole("button", { name: "Rematch" }).click();
    await friend.getByRole("dialog").getByRole("button", { name: "Accept rematch" }).click();
    await move(friend, "a7", "b7");
    await expect(page).not.toHaveURL(first);
    await expect(cell(page, "b7")).toHaveAccessibleName(/coral/);
  });

  test("a takeback and a draw are offered and answered, in front of a spectator", async ({
    page,
    stranger,
  }) => {
    const name = "<img src=x> Ann";
    const friend = await meet(page, stranger, { name });
    await expect(friend.getByRole("heading", { name })).toBeVisible();
    const spectator = await stranger(friend.url());
    await expect(spectator.getByText("You are watching")).toBeVisible();
    await expect(page.getByText("1 spectator")).toBeVisible();

    await move(page, "a7", "b7");
    await button(page, /takeback/).click();
    await button(friend, "Accept").click();
    await expect(cell(spectator, "b7")).toHaveAccessibleName(/empty/);

    await button(friend, "Offer a draw").click();
    await button(page, "Decline").click();
    await expect(friend.getByText("Your offer was not accepted.")).toBeVisible();
    await button(page, "Offer a draw").click();
    await button(friend, "Accept").click();
    await expect(spectator.getByRole("dialog")).toContainText("A draw");

    const first = page.url();
    await button(page.getByRole("dialog"), "Rematch").click();
    await button(friend, "Accept").dblclick();
    await move(friend, "a7", "b7");
    await expect(spectator).not.toHaveURL(first);
    await expect(cell(spectator, "b7")).toHaveAccessibleName(/coral/);

    await spectator.goto("/games");
    await expect(spectator.getByText("No games yet")).toBeVisible();
  });

  test("an invitation is in no address that a proxy could log, and works after a cut one", async ({
    page,
    stranger,
  }) => {
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    const link = await invite(page);
    expect(addresses.filter((address) => address.includes(link.split("=")[1]))).toEqual([]);

    const friend = await stranger(link.slice(0, -3));
    await expect(friend.getByText("You are watching")).toBeVisible();
    await friend.goto(link);
    await move(page, "a7", "b7");
    await expect(friend.getByText("Your turn", { exact: true })).toBeVisible();
  });

  test("the host's own click on the invitation leaves it for the friend", async ({ page, stranger }) => {
    const link = await invite(page);
    await page.evaluate(() => localStorage.clear());
    await page.goto("/");
    await page.goto(link);
    await expect(page.getByLabel("Invitation link")).toBeVisible();
    const friend = await stranger(link);
    await move(page, "a7", "b7");
    await expect(friend.getByText("Your turn", { exact: true })).toBeVisible();
  });

  test("the host's computer is asked before it takes the friend's seat", async ({ page, stranger }) => {
    const link = await invite(page);
    const sameMachine = await stranger("about:blank");
    await sameMachine.route("**/api/catalog", async (route) => {
      await route.fulfill({ json: { ...(await (await route.fetch()).json()), at_host: true } });
    });
    await sameMachine.goto(link);
    await button(sameMachine, "Cancel").click();
    await expect(sameMachine.getByText("You are watching")).toBeVisible();
    await sameMachine.goto(link);
    await button(sameMachine, "Take the seat").click();
    await expect(page.getByLabel("Invitation link")).toBeHidden();
  });

  test("a player in another tab is called back to their turn", async ({ page, stranger }) => {
    const friend = await meet(page, stranger);
    await friend.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await move(page, "a7", "b7");
    await expect(friend).toHaveTitle(/^Your turn/);
    await expect(friend.locator("link[rel=icon]")).toHaveAttribute("href", "/icon-turn.svg");
  });

  test("a friend gives a name at the table, and changes it in the menu", async ({ page, stranger }) => {
    const friend = await meet(page, stranger);
    await button(friend, "Give your name").click();
    await friend.getByRole("textbox", { name: "Your name" }).fill("Bo");
    await friend.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Bo", exact: true })).toBeVisible();
    await button(friend, "Menu").click();
    await friend.getByRole("textbox", { name: "Your name" }).fill("Bobbie");
    await friend.keyboard.press("Escape");
    await expect(page.getByRole("heading", { name: "Bobbie" })).toBeVisible();
  });

  test("an offer covers nothing, and leaves the board where it was", async ({ page, stranger }) => {
    const friend = await meet(page, stranger);
    for (const window of WINDOWS.slice(0, 4)) {
      await page.setViewportSize(window);
      await expectTidy(page);
      const board = await page.locator(".table-play").boundingBox();
      await button(friend, "Offer a draw").click();
      await expect(page.getByText("Agree to a draw?")).toBeVisible();
      await expectTidy(page, ".table-status :is(p, small), .button, .fitted");
      expect(await page.locator(".table-play").boundingBox()).toEqual(board);
      await button(page, "Decline").click();
    }
  });

  test("a move made with no network is shown to be waiting, and is played once", async ({
    page,
    stranger,
    context,
  }) => {
    const friend = await meet(page, stranger);
    await context.setOffline(true);
    await move(page, "a7", "b7");
    await expect(page.getByText(/Reconnecting|Sending your move/)).toBeVisible();
    await context.setOffline(false);
    await move(friend, "g7", "f7");
    await expect(cell(page, "f7")).toHaveAccessibleName(/cyan/);
    await expect(page.getByText(/Reconnecting|Sending your move/)).toBeHidden();
  });

  for (const game of ["boop", "jaws"]) {
    test(`a friend is invited to ${game}, and wins by resignation`, async ({ page, stranger }) => {
      const friend = await meet(page, stranger, { game });
      await expect(page.getByText(/Your friend is here$|Grey · here/)).toBeVisible();
      await button(page, "Resign").click();
      await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
      await expect(friend.getByRole("dialog")).toContainText("You win!Your friend resigned.");
    });
  }
});
