import { atOneScreen, carry, centreOf, EIGHT_TO_CONVERT, expectCells, move } from "./ataxx";
import { expectAccessible, expectTidy } from "./looks";
import { button, cell, expect, test } from "./parlor";

function selected(page) {
  return page.getByRole("gridcell", { selected: true });
}

/** Stops every animation of a move at its start, so that a test can look at it or click during it. */
function freezeAnimations() {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...timeline) {
    const animation = animate.apply(this, timeline);
    animation.pause();
    return animation;
  };
}

test("a click selects, a point previews, and a click elsewhere unselects", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen({ position: "x2o3/3o3/2-4/7/7/7/6x x" }));
  await cell(page, "a7").click();
  await cell(page, "c6").hover();
  await expectCells(page, {
    a7: "coral piece, selected",
    b6: "empty, clone here",
    c6: "empty, jump here, converts 2 pieces",
    d7: "cyan piece, would be converted",
    c5: "blocked",
  });
  await expect(page.locator(".haul:visible")).toHaveText(["+2"]);
  await expectAccessible(page);

  await cell(page, "g1").click();
  await expectCells(page, { a7: "coral piece", b6: "empty", g1: "coral piece, selected" });
  await page.getByText("Coral to move").click();
  await expect(selected(page)).toHaveCount(0);

  for (const [name, reason] of Object.entries({ a1: "Too far", c5: "blocked", d7: "taken" })) {
    await move(page, "a7", name);
    await expect(page.locator(".toasts")).toContainText(reason);
    await expect(selected(page)).toHaveCount(0);
  }
  await cell(page, "d7").click();
  await expect(page.locator(".toasts")).toHaveText("Pick a coral piece first.");
  await expectTidy(page, ".toasts p, .fitted, .player-card");
  await cell(page, "a7").click();
  expect(await page.locator(".toasts").textContent()).toBe("");
});

test("a preview lasts while its target is pressed", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen({ position: EIGHT_TO_CONVERT }));
  await cell(page, "b6").click();
  await cell(page, "d4").hover();
  await page.mouse.down();
  await expect(cell(page, "d4")).toBeFocused();
  expect(await page.getByLabel(/would be converted/).count()).toBe(8);
});

test("the keyboard alone plays", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen());
  await expect(cell(page, "a7")).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "a7")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(selected(page)).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(selected(page)).toHaveCount(0);
  for (const key of ["Space", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await expectCells(page, { a7: "empty", b5: "coral piece, last move" });
});

test("a drag moves, and one that leaves the window puts the piece back", async ({ page, parlor }) => {
  const seats = await parlor.open(page, atOneScreen());
  await carry(page, "a7", "b6");
  await expect(page.locator(".carried")).toBeVisible();
  await page.mouse.move(-20, -20);
  await page.mouse.up();
  await expect(page.locator(".carried")).toBeHidden();

  await carry(page, "a7", "b6");
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await expect(page.locator(".carried")).toBeHidden();
  await page.mouse.up();

  await carry(page, "a7", "c5");
  await page.mouse.up();
  await expectCells(page, { a7: "empty", c5: "coral piece, last move" });
  expect((await parlor.view(seats)).history).toEqual(["a7c5"]);
});

test("a move is promised until it is answered, and no longer if it is refused", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen());
  const held = [];
  await page.route("**/moves", (route) => held.push(route));
  await carry(page, "a7", "c5");
  await page.mouse.up();
  await expect(page.getByText("Sending your move")).toBeVisible();
  await expect(page.locator(".promise, .leaving")).toHaveCount(2);
  await held[0].fulfill({ status: 409, json: {} });
  await expect(page.locator(".promise, .leaving")).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("taps move, a double tap moves once, and cells are large enough", async ({ page, parlor }) => {
    const seats = await parlor.open(page, atOneScreen());
    await cell(page, "a7").tap();
    expect((await cell(page, "a7").boundingBox()).width).toBeGreaterThanOrEqual(44);
    const target = await centreOf(page, "b6");
    await page.touchscreen.tap(...target);
    await page.touchscreen.tap(...target);
    await expectCells(page, { b6: "coral piece, last move" });
    await cell(page, "g7").tap();
    await cell(page, "f6").dblclick();
    await expectCells(page, { f6: "cyan piece, last move" });
    expect((await parlor.view(seats)).history).toEqual(["b6", "f6"]);
  });

  test("cells are large enough on a phone held sideways too", async ({ page, parlor }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await parlor.open(page, atOneScreen());
    expect((await cell(page, "a7").boundingBox()).width).toBeGreaterThanOrEqual(44);
  });

  test("every target says what it would convert, as a finger cannot point", async ({ page, parlor }) => {
    await parlor.open(page, atOneScreen({ position: EIGHT_TO_CONVERT }));
    await cell(page, "b6").tap();
    await expect(cell(page, "d4").getByText("+8")).toBeVisible();
    await expect(cell(page, "c6").getByText("+2")).toBeVisible();
  });
});

test("a click during an animation acts on the newest position", async ({ page, parlor }) => {
  await page.addInitScript(freezeAnimations);
  const position = "x6/7/7/7/7/7/6o x";
  const seats = await parlor.open(page, { game: "ataxx", seats: ["human", "greedy"], position });
  await move(page, "a7", "c5");
  const { rev } = await parlor.turn(seats, 0);
  await expect(page.getByRole("log")).toContainText("Cyan");
  await expect(page.getByLabel(/cyan piece/)).toHaveCount(1);

  await move(page, "c5", "c6");
  expect((await parlor.turn(seats, rev)).history[2]).toBe("c6");
});

test("an undo brings back the position, but not the selection", async ({ page, parlor }) => {
  const seats = await parlor.open(page, atOneScreen());
  await cell(page, "a7").click();
  await parlor.call("POST", `/games/${seats.id}/moves`, { rev: 0, move: "f2" }, seats.tokens[0]);
  await expectCells(page, { f2: "coral piece, last move", a7: "coral piece" });
  await page.keyboard.press("u");
  await expectCells(page, { f2: "empty", a7: "coral piece" });
});

test("a click on an old position only returns to the present", async ({ page, parlor }) => {
  const seats = await parlor.open(page, atOneScreen({ moves: ["b6", "f6"] }));
  await cell(page, "a7").click();
  await button(page, /^Look back/).click();
  await expectCells(page, { f6: "empty" });
  await cell(page, "a6").click();
  await expectCells(page, { f6: "cyan piece, last move", a6: "empty", a7: "coral piece" });
  expect((await parlor.view(seats)).history).toEqual(["b6", "f6"]);
});

test("a jump starts on its old cell, conversions follow one by one, and a clone grows from its parent", async ({
  page,
  parlor,
}) => {
  await page.addInitScript(freezeAnimations);
  await parlor.open(page, atOneScreen({ position: EIGHT_TO_CONVERT }));
  const expectDrawnOn = async (piece, start) => {
    await expectCells(page, { [piece]: `${start.side} piece, last move` });
    const { x, y, width, height } = await cell(page, piece).locator(".blob").boundingBox();
    const [left, top] = await centreOf(page, start.cell);
    expect(Math.hypot(x + width / 2 - left, y + height / 2 - top)).toBeLessThan(10);
    return width / (await cell(page, piece).boundingBox()).width;
  };
  await move(page, "b6", "d4");
  expect(await expectDrawnOn("d4", { side: "coral", cell: "b6" })).toBeCloseTo(1);
  const vanishings = await page.locator(".former").evaluateAll((formers) =>
    formers.map(
      (former) =>
        former
          .getAnimations()[0]
          .effect.getKeyframes()
          .find(({ opacity }) => opacity === "0").offset,
    ),
  );
  expect(new Set(vanishings).size).toBe(8);

  await move(page, "g5", "f4");
  expect(await expectDrawnOn("f4", { side: "cyan", cell: "g5" })).toBeLessThan(0.6);
});
