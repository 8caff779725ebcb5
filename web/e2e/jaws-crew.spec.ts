import { ISLET, onIslet, panel, press } from "./jaws-islet";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

test.use({ flags: ["--share"], contextOptions: { reducedMotion: "reduce" } });

function cast(page, part, player) {
  return page.getByRole("group", { name: part, exact: true }).getByRole("radio", { name: player }).check();
}

/** The host, as Quint, sets out a game on the islet from the start screen. */
async function setOut(page, players) {
  await page.route("/api/games", (route) => {
    if (route.request().method() !== "POST") return route.continue();
    const { map: _, ...body } = route.request().postDataJSON();
    return route.continue({ postData: onIslet(body, ISLET) });
  });
  await page.goto("/jaws");
  await button(page, /^Up to four/).click();
  for (const [part, player] of Object.entries(players)) await cast(page, part, player);
  await page.getByRole("dialog").getByLabel("Your name").fill("Ann");
  await button(page, /^Invite \d friend/).click();
}

async function invite(host, stranger, place) {
  await button(host, new RegExp(`^${place} Not here`)).click();
  return stranger(await host.getByLabel(`Invitation link for ${place}`).inputValue());
}

async function swim(shark, ...steps) {
  await press(shark, ...steps, "Swim");
}

function expectStatus(page, words) {
  return expect(page.locator(".table-status p")).toHaveText(words);
}

test("four browsers finish a game, across a restart, and go on to a rematch", async ({
  page: quint,
  stranger,
  parlor,
}) => {
  test.slow();
  await setOut(quint, { Shark: "A friend" });
  await expect(quint.getByRole("img", { name: "QR code" })).toBeVisible();
  const brody = await invite(quint, stranger, "Brody");
  await brody.getByRole("dialog").getByLabel("Your name").fill("Cy");
  await press(brody, "Save");
  await expect(quint.getByRole("dialog").getByRole("listitem").filter({ hasText: "Brody" })).toContainText(
    "Cy",
  );
  await expect(brody.getByLabel(/Invitation link/)).toHaveCount(0);
  const shark = await invite(quint, stranger, "Shark");
  const hooper = await invite(quint, stranger, "Hooper");
  const crew = [quint, hooper, brody];

  await cell(shark, "a1").click();
  await swim(shark, "S", "S", "E");
  for (const page of crew) {
    await expectStatus(page, "Your turn");
    await expect(page.getByRole("gridcell", { name: /the shark/ })).toHaveCount(0);
    await expect(panel(page, "Crew").getByRole("button", { name: /actions left/ })).toHaveCount(1);
  }
  await expect(button(hooper, "Fire")).toHaveCount(0);

  await press(hooper, "Point");
  await cell(hooper, "b3").click();
  await expect(quint.locator(".pointed")).toHaveCount(1);
  await expect(shark.locator(".pointed")).toHaveCount(0);

  await press(quint, "Fire");
  // A partner's action spoils nobody's aim.
  await press(brody, "Collect barrel");
  await expect(panel(quint, "Crew")).toContainText("Brody: 5 actions left, 1 barrel");
  await Promise.all([cell(quint, "b3").click(), press(brody, "Drop barrel"), press(hooper, "Ping")]);
  await expect(panel(shark, "Shark")).toContainText("1/2");
  await expect(cell(shark, "b2")).toHaveAccessibleName(/1 barrel/);
  await expect(panel(shark, "Crew")).toContainText("Hooper: 5 actions left");

  await press(quint, "Ready");
  await expectStatus(quint, "Waiting for Hooper and Cy");
  await expectAccessible(quint);
  await press(quint, "Collect barrel");
  await expectStatus(quint, "Your turn");
  await press(quint, "Ready");
  await press(brody, "Ready");
  await expectStatus(quint, "Waiting for Hooper");
  await parlor.restart();
  await brody.reload();
  await expectStatus(brody, "Waiting for Hooper");
  await press(hooper, "Ready");

  await swim(shark, "W", "N", "N");
  await expectStatus(quint, "Your turn");
  await cell(quint, "a2").click();
  await expect(cell(quint, "a2")).toHaveAccessibleName(/Quint/);
  await press(quint, "Fire", "N");
  for (const page of crew) await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
  await expect(shark.getByRole("dialog", { name: "The crew wins" })).toBeVisible();

  const first = quint.url();
  await button(shark.getByRole("dialog"), "Rematch").click();
  await button(brody.getByRole("dialog"), "Accept rematch").click();
  for (const page of [...crew, shark]) await expect(page).not.toHaveURL(first);
  await expect(button(hooper, /Hooper: \d actions left/)).toBeVisible();
});

test("the computer plays for a friend who never comes, and the crew resign together", async ({
  page: quint,
  stranger,
}) => {
  await setOut(quint, {});
  await expectAccessible(quint);
  const hooper = await invite(quint, stranger, "Hooper");
  await press(quint, "Computer plays Brody");
  for (const page of [quint, hooper]) await expectStatus(page, "Your turn");
  await expect(panel(hooper, "Crew")).toContainText("Computer");

  const resign = async () => {
    await press(quint, "Resign");
    await expect(quint.getByRole("dialog")).toContainText("Hooper must agree too.");
    await button(quint.getByRole("dialog"), "Resign").click();
    await expect(hooper.getByText("Ann would resign. Agree?")).toBeVisible();
  };
  await resign();
  await press(hooper, "Play on");
  await resign();
  await press(hooper, "Agree");
  await expect(quint.getByRole("dialog")).toContainText("not rated");

  await button(hooper.getByRole("dialog"), "Rematch").click();
  await button(quint.getByRole("dialog"), "Join rematch").click();
  for (const page of [quint, hooper]) await expectStatus(page, "Your turn");
  await hooper.goto("/games");
  await expect(hooper.getByText(/^Jaws in a team against/)).toHaveCount(2);
});
