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

test("a table that is opened while the server is away comes by itself", async ({ page, parlor }) => {
  await moveWhileAway(page, parlor);
  await page.getByRole("link", { name: /^Quit/ }).click();
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText("not answering");
  await parlor.start();
  await expect(cell(page, "b6")).toHaveAccessibleName(/coral/);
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

test("an older tab keeps what a newer one has set", async ({ page, parlor, stranger }) => {
  await page.goto("/settings");
  await expect(page.getByRole("slider", { name: "Music" })).toBeVisible();
  const newer = await stranger("/settings");
  await newer.getByRole("slider", { name: "Music" }).fill("0.1");
  const volumes = async () => (await parlor.call("GET", "/settings")).volumes;
  await expect.poll(volumes).toMatchObject({ music: 0.1 });
  await page.getByRole("slider", { name: "Voices" }).fill("0.2");
  await expect.poll(volumes).toMatchObject({ music: 0.1, voices: 0.2 });
});

test("a setting that is not saved says so, and is saved when it can be", async ({ page, parlor }) => {
  const trouble = page.getByRole("main").getByText("Your changes are not saved yet");
  await page.goto("/settings");
  await expect(page.getByLabel("Your name")).toBeVisible();
  await parlor.stop();
  await page.getByLabel("Your name").fill("Ann");
  await expect(trouble).toBeVisible();
  await parlor.start();
  await expect(trouble).toBeHidden();
  expect(await parlor.call("GET", "/settings")).toEqual({ name: "Ann" });

  await parlor.stop();
  await page.getByLabel("Your name").fill("Bo");
  await page.goto("about:blank");
  await parlor.start();
  await page.goto("/settings");
  await expect(page.getByLabel("Your name")).toHaveValue("Bo");
  expect(await parlor.call("GET", "/settings")).toEqual({ name: "Bo" });
});

test("a network that goes silent is shown, and mended", async ({ page, parlor }) => {
  let cut = false;
  await page.clock.install();
  await page.routeWebSocket(/live/, (socket) => {
    socket.connectToServer().onMessage((message) => cut || socket.send(message));
  });
  await parlor.open(page, AT_ONE_SCREEN);
  await expect(button(page, "Resign")).toBeVisible();
  cut = true;
  await page.clock.fastForward(15_000);
  await expect(page.getByText("Reconnecting")).toBeVisible();
  cut = false;
  await expect(async () => {
    await page.clock.fastForward(15_000);
    await expect(page.getByText("Reconnecting")).toBeHidden({ timeout: 2000 });
  }).toPass();
});

test("a proxy's 404 while Parlor is stopped is not a deleted game", async ({ page, parlor }) => {
  await parlor.open(page, AT_ONE_SCREEN);
  await cell(page, "a7").click();
  await page.route("**/api/games/*", (route) => route.fulfill({ status: 404, body: "no backend" }));
  const asked = page.waitForResponse("**/api/games/*");
  await parlor.stop();
  await asked;
  await parlor.start();
  await cell(page, "b6").click();
  await expect(cell(page, "b6")).toHaveAccessibleName(/coral/);
});
