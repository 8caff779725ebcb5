import { huntOnIslet, onIslet, panel, press } from "./jaws-islet";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

function expectCell(page, name, words) {
  return expect(cell(page, name)).toHaveAccessibleName(words);
}

function expectEnding(page, title, scene) {
  return expect(page.getByRole("dialog", { name: title }).getByRole("img", { name: scene })).toBeVisible();
}

test("two tags win, and the shark's true path is replayed round by round, beside the crew's odds", {
  tag: "@served",
}, async ({ page, parlor }) => {
  const { rival } = await huntOnIslet(page, parlor);
  await rival("start a1", "swim sse");
  await expect(panel(page, "News")).toContainText("No attacks are reported.");
  await expectCell(page, "c1", "c1, beach North Beach, 2 swimmers");
  await expect(page.getByRole("gridcell", { name: /the shark/ })).toHaveCount(0);

  await press(page, "Fire");
  await expect(page.getByRole("gridcell", { name: /fire here/ })).toHaveCount(4);
  await cell(page, "b3").click();
  await expect(panel(page, "Shark")).toContainText("1/2");
  await button(page, "Fire").click({ force: true });
  await expect(page.locator(".toasts")).toHaveText("Quint has already fired this round.");
  await press(page, "End turn");

  await rival("swim wnn");
  await expectCell(page, "b2", /dock Pier, 1 barrel, Quint/);
  await cell(page, "a2").click();
  await expectCell(page, "a2", /Quint/);
  await press(page, "Fire", "N");
  await expectEnding(page, "You win!", /tows a dazed shark/);
  await expectAccessible(page);

  await press(page, "Replay the shark’s path");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(page, "Round 2, tag");
  await expect(panel(page, "Crew")).toContainText("The shark went from b3 to a1 and ate nobody.");
  await press(page, "Round 1, tag");
  await expect(page.locator(".probe")).toHaveText("tag");
  await expect(page.locator(".tracks .leg")).toHaveCount(1);
  await expectCell(page, "b3", /water, the shark, .*% chance of the shark/);
});

test("the toll loses; a click on an attack’s scene only skips it, and the attack stays in the back issues", {
  tag: "@served",
}, async ({ page, parlor }) => {
  await page.clock.install();
  const { rival } = await huntOnIslet(page, parlor);
  // Time moves only when it is told to, so the scene cannot end by itself.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await rival("start b1", "swim ewe");
  // The picture covers this cell, to which Quint could sail.
  const covered = await cell(page, "b3").boundingBox();
  while (!(await page.locator(".splash").count())) await page.clock.runFor(100);
  await page.evaluate(() => document.querySelector(".splash > div").getAnimations()[0]?.finish());
  await page.mouse.dblclick(covered.x + covered.width - 4, covered.y + 4);
  await expect(page.locator(".splash")).toHaveCount(0);
  await page.clock.resume();
  await cell(page, "a2").click();
  await expectCell(page, "a2", /Quint/);
  await expect(button(page, /^Quint: 3 actions left/)).toBeVisible();
  await expect(
    page.getByRole("row", { name: /North Beach/ }).filter({ hasNot: page.getByRole("gridcell") }),
  ).toHaveText(/North Beach020/);

  await press(page, "End turn");
  await expect(panel(page, "News")).toContainText("Round 2 of 3");
  await press(page, "Earlier issue");
  await expect(panel(page, "News")).toContainText("The shark ate 2 swimmers at North Beach.");
  await rival("swim wew");
  await expectEnding(page, /wins/, /well-fed shark/);
  await expect(panel(page, "Shark")).toContainText("3/3");
});

test("a trio uses every action, and the season ends in a draw", { tag: "@served" }, async ({
  page,
  parlor,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { rival } = await huntOnIslet(page, parlor, { crew: "trio" });
  await rival("start f1", "swim ssw");
  await press(page, "Fire", "W");
  await expectCell(page, "a2", /1 floating barrel/);
  await press(page, /^Brody/, "Collect barrel", "Drop barrel", "Look");
  await expect(panel(page, "News")).toContainText("Brody looks at North Beach: the water is clear.");
  await press(page, "E", /^Hooper/, "Collect barrel", "W", "Pick up");
  await press(page, /^Hooper.*2 barrels/, "Give barrels", "Two steps", "N", "E", "Ping");
  await expect(button(page, "Quint: 3 actions left, 2 barrels")).toHaveAttribute("aria-pressed", "true");
  await expect(panel(page, "News")).toContainText("the shark is more than a step away");
  await press(page, "End turn");

  await rival("swim nsw");
  await expect(panel(page, "News")).toContainText("The shark ate 1 swimmer at East Beach.");
  await press(page, /^Brody/, "Close beach");
  await expectCell(page, "e2", /0 swimmers, closed/);
  await press(page, /^Hooper/, "E", "Save swimmer");
  await expectCell(page, "c1", /2 swimmers, Hooper/);
  await press(page, "End turn");
  await rival("swim wew");
  await press(page, "End turn");
  await expectEnding(page, "A draw", /empty beach/);
});

test("Play starts Quint against the easiest shark, and the game goes to its end by keyboard", async ({
  page,
  parlor,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/jaws");
  await expect(panel(page, "News")).toContainText("Tag the shark twice to win.");
  await panel(page, "News").getByRole("button", { name: /play/i }).click();
  const seating = await parlor.seatsAt(page);
  let view = await parlor.turn(seating);
  expect([view.setup.layout.name, view.board.crew, view.seats[1].player]).toEqual([
    "High Season",
    "solo",
    "drifter",
  ]);

  const suspects = page.getByRole("gridcell", { name: /chance of the shark/ });
  await expect(button(page, "End turn")).toBeEnabled();
  await expect(suspects).toHaveCount(view.possible.length);
  await page.keyboard.press("a");
  await expect(suspects).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  const { cell: dock } = view.board.members[0];
  await expect(cell(page, dock)).not.toHaveAccessibleName(/, Quint(,|$)/);
  await page.keyboard.press("u");
  await expectCell(page, dock, /, Quint(,|$)/);
  await button(page, /^Talk/).press("Tab");
  await expect(cell(page, dock)).toBeFocused();
  await page.keyboard.press("f");
  await expect(page.getByRole("log")).toContainText("Pick a target");
  await page.keyboard.press(".");
  await expect(page.getByRole("log")).toContainText("Quint fires at");

  for (view = await parlor.view(seating); !view.outcome; view = await parlor.turn(seating, view.rev)) {
    await expect(panel(page, "News")).toContainText(`Round ${view.board.round} of`);
    await expect(button(page, "End turn")).toBeEnabled();
    await page.keyboard.press("t");
  }
  await expect(page.getByRole("dialog")).toContainText(new RegExp(view.outcome.reason, "i"));
});

test("the shark hides, plots its swim and sees what the crew deduce, which a spectator does not", {
  tag: "@served",
}, async ({ page, parlor, browser }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await parlor.call("POST", "/layouts/jaws", { layout: onIslet().layout });
  await page.goto("/jaws");
  await page.getByRole("combobox", { name: "Map" }).selectOption("Islet");
  await page.getByRole("radio", { name: "Shark", exact: true }).check();
  await page.getByRole("radio", { name: /^Asleep/ }).check();
  await press(page, "Play");
  await expectCell(page, "a1", /hide here/);
  await cell(page, "a1").click();
  await press(page, "E", "S", "Step back", "E");
  await cell(page, "d1").click();
  await expect(panel(page, "Crew")).toContainText(/You will eat 1 and hide among \d+ cells\./);
  await expectAccessible(page);
  await press(page, "Swim");
  await expectCell(page, "d1", /the shark, \d+% chance of the shark/);

  const spectator = await browser.newPage();
  await spectator.route("**/tokens", (route) =>
    route.fulfill({ json: { id: page.url().split("/").at(-1), tokens: [null, null] } }),
  );
  await spectator.goto(page.url());
  await expect(panel(spectator, "Shark")).toContainText("1/3");
  await expectCell(spectator, "d1", "d1, water");
  await expect(button(spectator, "End turn")).toBeDisabled();
  await spectator.close();

  await press(page, "W", "E", "W", "Swim");
  await expectEnding(page, "You win!", /well-fed shark/);
  await page.goto("/jaws");
  await expect(page.getByRole("radio", { name: /^Asleep/ })).toBeChecked();
});

test("at one screen, a curtain hides the shark from eyes and ears, stops the clock and ends a pause", async ({
  page,
  parlor,
}) => {
  const clock = { seconds: 600, increment: 0 };
  const seating = await parlor.open(page, onIslet({ seats: ["human", "human"], clock }));
  const ticking = async () => (await parlor.view(seating)).ticking;
  await expect.poll(ticking).toBe(false);
  await press(page, "Show the shark’s view");
  await cell(page, "a1").click();
  await press(page, "S", "S", "E");
  await expect(page.getByRole("log")).toContainText("a1");
  await press(page, "Swim");
  await expect(page.getByRole("heading", { name: "Pass the screen to the crew" })).toBeFocused();
  await expect(page.getByRole("log")).toBeEmpty();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await expect(page.getByText("The clock is stopped.")).toBeVisible();
  expect(await ticking()).toBe(false);
  await press(page, "Show the crew’s view");
  await expectCell(page, "b3", "b3, water, move here");
  expect(await ticking()).toBe(true);
  await expect(page.locator("[data-part=shark], .tracks .leg")).toHaveCount(0);
  await press(page, "End turn");
  await page.getByText("The clock is stopped.").waitFor();
  await press(page, "Show the shark’s view", "Pause (P)");
  await expect(page.getByRole("heading", { name: "Pass the screen to the shark" })).toBeVisible();
  await press(page, "Show the shark’s view");
  await expectCell(page, "b3", /water, the shark/);
});

test("a held key or a double click ends one turn", async ({ page, parlor }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await parlor.open(page, { game: "jaws", seats: ["human", "drifter"] });
  const end = button(page, "End turn");
  const reaches = async (round) => {
    await expect(panel(page, "News")).toContainText(`Round ${round} of`);
    await expect(end).toBeEnabled();
  };
  await reaches(1);
  await end.focus();
  for (const [i, key] of ["t", "Enter"].entries()) {
    await page.keyboard.down(key);
    await reaches(i + 2);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await end.hover();
  await page.mouse.down();
  await page.mouse.up();
  await reaches(4);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(page, "S");
  await expectCell(page, "c7", /Quint/);
  await reaches(4);
});
