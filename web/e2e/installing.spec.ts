import { expect, test } from "./parlor";

test.use({ serviceWorkers: "allow" });

test("the served Parlor installs, and says when its server is away", async ({ page, parlor }) => {
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await parlor.stop();
  await page.goto("/settings");
  await expect(page.getByRole("alert")).toContainText("not answering");
  await parlor.start();
  await expect(page.getByRole("slider", { name: "Music" })).toBeVisible();
});
