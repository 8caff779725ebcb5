import { ask, enrol, resign } from "./club";
import { expectAccessible } from "./looks";
import { button, expect, test } from "./parlor";

test.use({ flags: ["--share"] });

test("a tournament is made, joined from its wall, leads each player to their games, and ends on a podium", async ({
  page,
  parlor,
  stranger,
}) => {
  await enrol(page, parlor, "Ann");
  await button(page, "Hold one").click();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Winter</b> Cup");
  await page.getByRole("dialog").getByRole("radio", { name: "Jaws" }).check();
  await button(page, "Open it to players").dblclick();
  await button(page, "Join").click();
  await expect(page.getByText("You are in.")).toBeVisible();
  expect((await ask(page, "GET", "/tournaments")).tournaments).toHaveLength(1);
  const address = page.url();

  const wall = await stranger(`${address}/wall`);
  await expect(wall.getByRole("heading", { name: "<b>Winter</b> Cup" })).toBeVisible();
  await expect(wall.getByRole("img", { name: /QR code/ })).toBeVisible();
  const bo = await stranger(address);
  await bo.getByRole("textbox").first().fill("Bo");
  await button(bo, "Join the club").click();
  await button(bo, "Join").click();
  await expect(wall.getByRole("listitem")).toHaveText([/Ann/, /Bo/]);

  await button(page, "Start").click();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  let game = "";
  for (const leg of [1, 2]) {
    await bo.waitForURL(({ pathname }) => pathname.startsWith("/g/") && pathname !== `/g/${game}`);
    await page.waitForURL(bo.url());
    game = bo.url().split("/").at(-1);
    if (leg === 2) await parlor.restart();
    await resign(bo, game);
  }

  await page.getByRole("dialog").getByRole("link", { name: "The tournament" }).click();
  await expect(page.getByRole("heading", { name: "Ann wins" })).toBeVisible();
  await expect(wall.getByRole("list", { name: "The podium" })).toContainText(/Ann1st2 pointsBo2nd0 points/);
  await page.getByRole("radio", { name: "Rounds" }).check();
  await expect(page.getByRole("link", { name: "1 – 0" })).toHaveCount(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectAccessible(page);
});
