import { arrange, ask, enrol, resign } from "./club";
import { expectAccessible, expectTidy } from "./looks";
import { button, cell, expect, test } from "./parlor";

test.use({ flags: ["--share"], contextOptions: { reducedMotion: "reduce" } });

const SLOW = { rated: true, clock: { days: 3 } };

async function move(page, from, to) {
  await expect(page.getByText("Your turn", { exact: true })).toBeVisible();
  await cell(page, from).click();
  await cell(page, to).click();
}

test("a rated challenge finds its member, fetches the challenger, and changes both ratings", async ({
  page,
  parlor,
  stranger,
}) => {
  const bo = await stranger(parlor.url);
  await enrol(bo, parlor, "Bo", "/");
  await enrol(page, parlor, "Ann", "/");
  await page.getByRole("link", { name: "The club" }).click();
  await button(page, "Challenge Bo").click();
  await page.getByRole("radio", { name: "Coral" }).check();
  await expectAccessible(page);
  await button(page, "Send the challenge").dblclick();
  await expect(page.getByRole("article", { name: "Your challenge" })).toHaveCount(1);
  await page.goto("/settings");

  await expect(bo).toHaveTitle("(1) A challenge · Parlor");
  await expect(bo.getByRole("article", { name: "A challenge from Ann" })).toContainText("you play Cyan");
  await button(bo, "Accept").click();
  await move(page, "a7", "b7");
  await expect(cell(bo, "b7")).toHaveAccessibleName(/coral/);
  await expect(button(page, /^Undo/)).toBeDisabled();
  await expectTidy(page);

  await button(bo, "Resign").click();
  await bo.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("dialog")).toContainText("1162 +162");
  await expect(bo.getByRole("dialog")).toContainText("838 −162");

  await button(page, "Rematch").click();
  await button(bo, "Accept rematch").click();
  await move(bo, "a7", "b7");
  await expect(page.locator(".club-strip")).toContainText(/Rated.*838.*1162/);

  await page.getByRole("link", { name: "Bo", exact: true }).click();
  await expect(page.getByText("You have won 1, drawn 0 and lost 0")).toBeVisible();
  await expectAccessible(page);
});

test("home, the title and Next game lead through the slow games that wait", async ({
  page,
  parlor,
  stranger,
}) => {
  const bo = await stranger(parlor.url);
  await enrol(bo, parlor, "Bo");
  await enrol(page, parlor, "Ann");
  const later = await arrange(page, bo, SLOW);
  const urgent = await arrange(page, bo, { clock: { days: 1 } });
  await page.goto("/");
  await expect(page).toHaveTitle("(2) Your move · Parlor");
  await page.getByRole("link", { name: /Next game/ }).click();
  await expect(page).toHaveURL(`/g/${urgent}`);
  await move(page, "a7", "b7");
  await page.getByRole("link", { name: "Next game (1)" }).click();
  await expect(page).toHaveURL(`/g/${later}`);
  await move(page, "a7", "b7");
  await expect(bo.getByRole("link", { name: /Your move in 2 games/ })).toBeVisible();
  await page.getByRole("link", { name: "The club" }).click();
  await expect(page).toHaveTitle("The club · Parlor");
});

test("a challenge is declined or withdrawn, and a game that nobody comes to is called off", async ({
  page,
  parlor,
  stranger,
}) => {
  const bo = await stranger(parlor.url);
  const { id: to } = await enrol(bo, parlor, "Bo");
  await enrol(page, parlor, "Ann");
  await ask(page, "POST", "/challenges", { game: "boop", to });
  await button(bo, "Decline").click();
  await button(page, "Take it down").click();

  await button(page, "Offer a game").click();
  await button(page, "Pin it up").click();
  await expect(button(bo, "Accept")).toBeVisible();
  await button(page, "Withdraw").click();
  await expect(button(bo, "Accept")).toBeHidden();

  await page.goto("/healthz");
  await ask(page, "POST", "/challenges", {
    game: "ataxx",
    rated: true,
    clock: { seconds: 60, increment: 0 },
  });
  await button(bo, "Accept").click();
  await expect(bo.getByText("Waiting for Ann to come")).toBeVisible();
  await button(bo, "Call off").click();
  await expect(bo.getByText("The tables are empty")).toBeVisible();
  expect((await ask(bo, "GET", "/me")).ratings.ataxx.games).toBe(0);
});

test("a guest sees the ratings and watches a game, across a restart", async ({ page, parlor, stranger }) => {
  const [ann, bo] = [await stranger(parlor.url), await stranger(parlor.url)];
  await enrol(ann, parlor, "Ann", "/about");
  await enrol(bo, parlor, "<b>Bo", "/about");
  await resign(bo, await arrange(ann, bo, SLOW));
  await parlor.restart();
  await arrange(ann, bo, { ...SLOW, game: "boop" });
  await page.goto("/");
  await page.getByRole("link", { name: "The club" }).click();
  await expect(page.getByRole("row")).toHaveText([/Member/, /1Ann11162/, /2<b>Bo1838/]);
  await expectAccessible(page);
  await page.getByRole("link", { name: /Slow · rated Boop/ }).click();
  await expect(page.getByText("You are watching")).toBeVisible();
});

test("a member invites someone, who joins by the link and plays them with no clock", async ({
  page,
  parlor,
  stranger,
}) => {
  await enrol(page, parlor, "Ann");
  await button(page, "Invite").click();
  const gran = await stranger(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await page.keyboard.press("Escape");
  await gran.getByLabel("Name", { exact: true }).fill("Gran");
  await button(gran, "Join the club").click();
  await button(gran, "Challenge Ann").click();
  await gran.getByRole("radio", { name: "No clock" }).check();
  await button(gran, "Send the challenge").click();
  await button(page, "Accept").click();
  await expect(gran.locator(".club-strip")).toContainText("Rated no clock");
});
