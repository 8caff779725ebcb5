import {
  atOneScreen,
  basket,
  clickMove,
  EVERY_FATE,
  expectHistory,
  expectLit,
  expectOn,
  FIVE_IN_LINE,
  middleOf,
} from "./boop";
import { button, cell, expect, test } from "./parlor";

const WHOLE_GAME =
  "K@b5 K@b3 K@e5 K@e6 K@e5 K@f5 K@e5 K@a2 K@a5 K@a3 C@b2 K@b5 C@c4 K@f6 C@c5:c5d4e3 K@b3 C@d4".split(" ");

function expectPushes(page, kinds) {
  const pushes = page.locator("[data-push]");
  return expect
    .poll(() => pushes.evaluateAll((all) => all.map((push) => push.dataset.push).sort()))
    .toEqual(kinds);
}

test("two people click through a whole game with a choice in it, and have a rematch", async ({
  page,
  parlor,
}) => {
  const seats = await parlor.open(page, atOneScreen());
  for (const [ply, move] of WHOLE_GAME.entries()) {
    const side = ply % 2 === 0 ? "Ginger" : "Grey";
    await expect(basket(page, side, "kitten")).toBeVisible();
    await clickMove(page, side, move);
  }
  const ending = page.getByRole("dialog", { name: "Ginger wins" });
  await expect(ending).toContainText("Three cats in a row");
  await expectHistory(parlor, seats, WHOLE_GAME);

  await button(ending, "Rematch").click();
  await expect(page.getByRole("gridcell", { name: /empty$/ })).toHaveCount(36);
});

test("a whole game against the computer, whose face shows how it ended", async ({ page, parlor }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/boop");
  await page.getByRole("radio", { name: "Purl" }).check();
  await button(page, "Play").click();
  const seats = await parlor.seatsAt(page);
  await expect(page.getByRole("img", { name: "Purl, calm" })).toBeVisible();

  // Hugging the top edge loses quickly.
  let view = await parlor.turn(seats);
  while (!view.outcome) {
    await clickMove(page, "Ginger", view.moves.at(-1));
    view = await parlor.turn(seats, view.rev);
    await expect(page.getByRole("log").locator("p").last()).toHaveText(view.last.text);
  }
  const face = ["lost", "won"][view.outcome.winner] ?? "calm";
  await expect(page.getByRole("dialog").getByRole("img", { name: `Purl, ${face}` })).toBeVisible();
});

test("pointing previews every fate, and the move then brings each about", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen(EVERY_FATE));
  await cell(page, "e3").hover();
  await expectPushes(page, ["blocked", "booped", "fell", "stood"]);
  await expect(page.getByText("Three in a row")).toBeVisible();
  await page.keyboard.press("c");
  await expectPushes(page, ["blocked", "booped", "booped", "fell"]);
  await page.keyboard.press("k");

  await cell(page, "e3").click();
  await expectOn(page, { c3: "empty", e3: "empty", f3: "empty", d2: "grey cat", e1: "grey kitten" });
  await expect(page.getByRole("img", { name: "Ginger: 4 cats" })).toHaveText("4 cats");
  await expect(basket(page, "Grey", "kitten")).toContainText("6 kittens");
});

test("a refused click says why, and a double click places once", async ({ page, parlor }) => {
  const seats = await parlor.open(page, atOneScreen("6/6/6/2o3/6/6 x 0 0"));
  await cell(page, "c3").click();
  await expect(page.getByText("c3 is taken")).toBeVisible();
  await basket(page, "Ginger", "cat").click();
  await expect(page.getByText("No cats in your basket")).toBeVisible();
  await cell(page, "f6").dblclick();
  await expectOn(page, { f6: "ginger kitten" });
  await expectHistory(parlor, seats, ["K@f6"]);
});

test("a piece is dragged from its basket, and goes back if dropped off the bed", async ({ page, parlor }) => {
  const seats = await parlor.open(page, atOneScreen(EVERY_FATE));
  const cats = basket(page, "Ginger", "cat");
  const carryTo = async ({ x, y }) => {
    await cats.hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await expect(cats).toContainText("0 cats");
  };
  await carryTo({ x: 640, y: 5 });
  await page.mouse.up();
  await expect(cats).toContainText("1 cat");

  await carryTo(await middleOf(cell(page, "b4")));
  await expectPushes(page, ["blocked"]);
  await page.mouse.up();
  await expectHistory(parlor, seats, ["C@b4"]);
});

test("the keyboard alone picks a cat, cancels, and chooses among overlapping rows", async ({
  page,
  parlor,
}) => {
  const seats = await parlor.open(page, atOneScreen(FIVE_IN_LINE));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await cell(page, "a6").focus();
  await press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await expect(page.getByText("Pick one row")).toBeVisible();
  await expectOn(page, { c3: "ginger kitten, can be taken", c1: "grey kitten" });
  await press("Escape");
  await expectOn(page, { c3: "empty" });

  await press("c", "Enter", "Enter");
  await expectLit(page, ["b3", "c3", "d3"]);
  await press("Enter");
  await expectLit(page, ["a3", "b3", "c3"]);
  await press("t");
  await expectHistory(parlor, seats, ["C@c3:a3b3c3"]);
});

test("with all eight out, one click takes a piece back", async ({ page, parlor }) => {
  const seats = await parlor.open(page, atOneScreen("2x1x1/x5/6/3x2/6/x1x1x1 x 0 0"));
  await cell(page, "c3").click();
  await expect(page.getByText("All eight are out")).toBeVisible();
  await cell(page, "d3").click();
  await expect(page.getByText("Pick one of the ringed pieces")).toBeVisible();
  await cell(page, "e3").click();
  await expectHistory(parlor, seats, ["K@c3:e3"]);
});

test("resigning in the middle of a choice puts the piece back", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen(FIVE_IN_LINE));
  await cell(page, "c3").click();
  await expect(basket(page, "Ginger", "kitten")).toContainText("2 kittens");
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await expectOn(page, { c3: "empty" });
  await expect(page.locator('[data-basket="0 kitten"]')).toHaveText("3 kittens");
});

test("the board says when the opponent's row waits for their turn", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen("6/6/3o2/2o3/3o2/6 x 0 0"));
  const notice = page.getByText("Grey’s row counts on Grey’s turn");
  await cell(page, "b3").hover();
  await expect(page.getByText("This leaves Grey a row, to count on Grey’s turn.")).toBeVisible();
  await expect(page.locator('.loop[data-look="waiting"]')).toHaveCount(1);
  await cell(page, "b3").click();
  await expect(notice).toBeVisible();
  await expectOn(page, { d3: "grey kitten, in a waiting row" });
  await cell(page, "a6").click();
  await expectOn(page, { d3: "empty" });
  await expect(notice).toBeHidden();
});

test("pointing says whether a move keeps a waiting row, breaks it, or wins first", async ({
  page,
  parlor,
}) => {
  await parlor.open(page, atOneScreen("XX4/6/6/2ooo1/6/6 x 1 0"));
  const note = page.locator(".bed-note");
  await expect(note).toHaveText("Grey’s row counts on Grey’s turn, if it still stands.");
  await cell(page, "f6").hover();
  await expect(note).toHaveText("This leaves Grey a row, to count on Grey’s turn.");
  await cell(page, "d2").hover();
  await expect(note).toHaveText("This breaks up Grey’s row.");
  await page.keyboard.press("c");
  await cell(page, "c6").hover();
  await expect(note).toHaveText("This wins the game!");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("holding or sliding previews, and a tap places", async ({ page, parlor }) => {
    const seats = await parlor.open(page, atOneScreen(EVERY_FATE));
    const screen = await page.context().newCDPSession(page);
    /** Touches the first square, slides over the rest, and lifts after that many seconds. */
    const touch = async (squares, seconds) => {
      const timestamp = Date.now() / 1000;
      for (const [i, square] of squares.entries()) {
        const touchPoints = [await middleOf(cell(page, square))];
        await screen.send("Input.dispatchTouchEvent", {
          type: i ? "touchMove" : "touchStart",
          touchPoints,
          timestamp,
        });
      }
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + seconds,
      });
    };
    await touch(["b4"], 0.6);
    await expectPushes(page, ["blocked"]);
    await touch(["e5", "e4", "e3"], 0.2);
    await expectPushes(page, ["blocked", "booped", "fell", "stood"]);
    await touch(["a6"], 0.05);
    await expectHistory(parlor, seats, ["K@a6"]);
  });
});
