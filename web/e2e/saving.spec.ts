import { button, cell, expect, test } from "./parlor";

const AT_ONE_SCREEN = { game: "ataxx", seats: ["human", "human"] };

async function moveWhileAway(page, parlor) {
  const seats = await parlor.open(page, AT_ONE_SCREEN);
  await cell(page, "a7").click();
  await parlor.stop();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await cell(page, "b6").click();
  return seats;
}

test("a move that is not sent yet survives Quit", async ({ page, parlor }) => {
  const seats = await moveWhileAway(page, parlor);
  await page.getByRole("link", { name: /^Quit/ }).click();
  await expect(page.getByText("Your move will be sent")).toBeVisible();
  await parlor.start();
  await expect.poll(async () => (await parlor.view(seats)).history).toEqual(["b6"]);
});

test("a move that is not sent yet survives closing the page", async ({ page, parlor }) => {
  const { id } = await moveWhileAway(page, parlor);
  await page.goto("about:blank");
  await parlor.start();
  await page.goto(`/g/${id}`);
  await expect(cell(page, "b6")).toHaveAccessibleName(/coral/);
});

test("a game that is deleted says so, at its table and at its review", async ({ page, parlor }) => {
  const { id } = await parlor.open(page, AT_ONE_SCREEN);
  await expect(button(page, "Resign")).toBeVisible();
  await parlor.call("DELETE", `/games/${id}`);
  await expect(page.getByText("This game is not here")).toBeVisible();
  await page.goto(`/g/${id}/review`);
  await expect(page.getByText("This game is not here")).toBeVisible();
  await page.getByRole("link", { name: "Boop" }).click();
  await expect(button(page, "Play")).toBeVisible();
});
