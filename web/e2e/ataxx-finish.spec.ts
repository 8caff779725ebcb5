import { move } from "./ataxx";
import { button, expect, test } from "./parlor";

const SETTLED = {
  game: "ataxx",
  seats: ["human", "level:1"],
  position: "ooooo--/-------/-------/x6/7/-------/------- x",
};

test("a sure win can be declined, and is played out once however it is pressed", async ({ page, parlor }) => {
  const seating = await parlor.open(page, SETTLED);
  await expect(page.getByText("You have a sure win.")).toBeVisible();
  await button(page, "Play on").click();
  await move(page, "a4", "b4");
  await expect.poll(async () => (await parlor.view(seating)).plies).toBe(2);
  await expect(button(page, /^Finish/)).toHaveCount(0);

  await page.reload();
  await button(page, /^Finish/).dblclick();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  expect(await parlor.view(seating)).toMatchObject({ plies: 25, rev: 25 });
});
