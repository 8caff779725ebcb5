import { move } from "./ataxx";
import { expectPiece, expectWellMade, link, markedCells, remark } from "./coach";
import { onIslet } from "./jaws-islet";
import { button, cell, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

/** Only e2d4 wins at once for Coral. After g1g3, Cyan wins at once by landing on f2 or f3. */
const KNIFE_EDGE = "7/7/2o1o2/7/2o4/4x2/6x x 0 1";
/** Ginger misses three cats in a row, and Grey makes its own. */
const BOOP_GAME = `[Variant "Boop"]
[FEN "6/6/OO4/6/6/3XX1 x 3 3"]

1. K@f6 C@c4 0-1
`;

async function lostGame(parlor) {
  const game = { game: "ataxx", seats: ["human", "level:1"], position: KNIFE_EDGE, moves: ["f3", "f4"] };
  const seating = await parlor.call("POST", "/games", game);
  await parlor.call("POST", `/games/${seating.id}/resign`, undefined, seating.tokens[0]);
  return seating.id;
}

test("a lost game leads through its review to a retry, which is won", async ({ page, parlor }) => {
  const { id } = await parlor.open(page, {
    game: "ataxx",
    seats: ["human", "level:8"],
    position: KNIFE_EDGE,
  });
  await move(page, "g1", "g3");
  const ending = page.getByRole("dialog", { name: /wins/ });
  await ending.getByRole("link", { name: "Review" }).click();

  await expect(remark(page)).toContainText("Coral’s jump from g1 to g3 was a blunder.");
  await expect(markedCells(page)).toHaveAttribute("data-cell", "d4");
  await expect(cell(page, "g3").locator(".cell-tag b")).toHaveAttribute("data-text", "Blunder");
  await expect(page.getByRole("list", { name: "Accuracy" }).getByRole("listitem")).toHaveText([
    /You\d\d?% accuracy/,
    /100% accuracy/,
  ]);
  await button(page, "Better move").click();
  await expectPiece(page, "c5", "coral");
  await expectWellMade(page);

  await button(page, "Try again from here").click();
  await expect(page).not.toHaveURL(new RegExp(id));
  const { position, seats } = await parlor.view(await parlor.seatsAt(page));
  expect([position, seats[1].player]).toEqual([KNIFE_EDGE, "level:8"]);
  await expect(button(page, "Resign")).toBeEnabled();
  await move(page, "e2", "d4");
  await expect(page.getByRole("dialog", { name: /You win/ })).toBeVisible();
});

test("a game that is still going on can be tried again too", async ({ page, parlor }) => {
  const { id } = await parlor.call("POST", "/games", {
    game: "boop",
    seats: ["human", "level:1"],
    moves: ["K@c3", "K@f6"],
  });
  await page.goto(`/g/${id}/review?move=1`);
  await button(page, "Try again from here").dblclick();
  await expect(button(page, "Resign")).toBeEnabled();
  await expectPiece(page, "c3", "empty");
  expect((await parlor.call("GET", "/games")).games).toHaveLength(2);
});

test("the graph, the list and the keys all go through the moves", async ({ page, parlor }) => {
  await page.goto(`/g/${await lostGame(parlor)}/review`);
  const graph = page.getByRole("slider", { name: "Winning chances" });
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: width - 2, y: height / 2 } });
  await expect(remark(page)).toContainText("Cyan’s clone to f4");
  await page.keyboard.press("Home");
  await expect(graph).toHaveAttribute("aria-valuetext", "The start: Coral 100%");
  await expectPiece(page, "e2", "coral");
  await page.keyboard.press("n");
  await expect(page.getByRole("radio", { name: "1. Coral f3, blunder" })).toBeChecked();
  await page.getByRole("radio", { name: /^2\. Cyan/ }).click();
  await expect(graph).toHaveValue("2");
  await page.keyboard.press("[");
  await link(page, /^Explore/).click();
  await button(page, /^Position/).click();
  await expect(page.getByLabel("Paste a position")).toHaveValue(KNIFE_EDGE);
  await page.goBack();
  await expect(graph).toHaveValue("1");
});

test("a long game's frames are fetched as the reader reaches them", { tag: "@served" }, async ({
  page,
  parlor,
}) => {
  const moves = Array.from({ length: 20 }, () => ["a7a5", "a1c1", "a5a7", "c1a1"]).flat();
  const { id } = await parlor.call("POST", "/games", { game: "ataxx", seats: ["human", "human"], moves });
  const fetched = [];
  page.on("response", (response) => response.url().includes("/replay?") && fetched.push(response.json()));
  const frames = async () => (await Promise.all(fetched)).flatMap((replay) => replay.frames);
  await page.route(`**/api/games/${id}/review`, () => {});
  await page.goto(`/g/${id}/review`);
  await button(page, /^Back a move/).click();
  await expectPiece(page, "c1", "cyan");
  expect(await frames()).toHaveLength(20);
  for (let step = 0; step < 22; step++) await page.keyboard.press("[");
  await expectPiece(page, "a5", "coral");
  await expect.poll(frames).toHaveLength(80);
});

test("on a phone, an arrow points to the notes that are out of sight", { tag: "@looks" }, async ({
  page,
  parlor,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/g/${await lostGame(parlor)}/review`);
  const notes = page.getByRole("region", { name: "Notes" });
  const arrow = () => notes.evaluate((element) => getComputedStyle(element, "::after").opacity);
  await expect.poll(arrow).toBe("1");
  await notes.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect.poll(arrow).toBe("0");
});

test("a review shows its progress, can be cancelled, and says why it failed", { tag: "@served" }, async ({
  page,
  parlor,
}) => {
  const id = await lostGame(parlor);
  const route = `**/api/games/${id}/review`;
  await page.route(route, () => {});
  await page.goto(`/g/${id}/review`);
  await expect(page.getByRole("progressbar", { name: "Moves reviewed" })).toHaveAttribute("max", "2");
  const dropped = page.waitForEvent("requestfailed");
  await button(page, "Cancel").click();
  expect((await dropped).url()).toContain("/review");

  await page.route(route, (held) => held.fulfill({ body: '{"done":1,"total":2}\n' }));
  await button(page, "Review again").click();
  await expect(remark(page)).toHaveText("The review was cut short.");
  await page.unroute(route);
  await button(page, "Review again").click();
  await expect(page.getByRole("slider")).toBeVisible();

  await page.goto("/g/nosuchgame/review");
  await expect(page.getByText("This game is not here.")).toBeVisible();
});

test("an imported game is reviewed from My games, and its blunder becomes a puzzle", async ({ page }) => {
  await page.goto("/games");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from(BOOP_GAME) });
  await button(page, "Done").click();
  await link(page, "Review").click();
  await expect(remark(page)).toContainText("Ginger’s kitten on f6 was a blunder.");
  await expectWellMade(page);

  await link(page, "Puzzles").click();
  await page.getByRole("radio", { name: "Your blunders, 0 of 1 solved" }).click();
  await page.getByRole("radio", { name: "Puzzle 1", exact: true }).click();
  await expect(remark(page)).toContainText("You played a kitten on f6 here");
  await page.keyboard.press("c");
  await cell(page, "c1").click();
  await expect(remark(page)).toContainText("Solved");
  await link(page, "See the game").click();
  await expect(page.getByRole("slider")).toHaveValue("1");
});

test("a hunt's review sets each shot beside the best on offer", async ({ page, parlor }) => {
  // Two bites at North Beach leave the shark there for certain.
  const moves = ["start b1", "news 1", "swim ewe", "quint move n", "quint fire a1"];
  const { id, tokens } = await parlor.call(
    "POST",
    "/games",
    onIslet({ crew: "solo", seats: ["human", "human"], moves }),
  );
  await page.goto(`/g/${id}/review`);
  await expect(remark(page)).toHaveText("This game can be reviewed once it is over.");
  await parlor.call("POST", `/games/${id}/resign`, undefined, tokens[0]);
  await page.reload();
  await page.getByRole("button", { name: /^Shot/ }).click();
  await expect(remark(page)).toContainText("Quint fires at a1");
  await expect(cell(page, "a1").locator(".cell-tag b")).toHaveAttribute("data-text", "Fired");
  await expect(cell(page, "c1").locator(".cell-tag b")).toHaveAttribute("data-text", "Best");
  await expect(page.getByRole("list", { name: "Rounds" })).toHaveText(
    /Round 1.*Swim.*Fired a1.*0%.*Best c1.*100%/,
  );
  await expectWellMade(page);
});

test("a hunt's review goes on to the winning shot", async ({ page, parlor }) => {
  const moves = [
    "start a1",
    "news 1",
    "swim sse",
    "quint fire b3",
    "end",
    "news 1",
    "swim wnn",
    "quint move w",
  ];
  const seating = await parlor.call("POST", "/games", onIslet({ seats: ["human", "drifter"], moves }));
  const { rev } = await parlor.view(seating);
  await parlor.call("POST", `/games/${seating.id}/moves`, { rev, move: "quint fire a1" }, seating.tokens[0]);
  await page.goto(`/g/${seating.id}/review`);
  await page.getByRole("button", { name: /Fired b3/ }).click();
  await expect(page.getByText("0 of 2 tags")).toBeVisible();
  await page.getByRole("button", { name: /Fired a1/ }).click();
  await expect(page.getByText("2 of 2 tags")).toBeVisible();
});

test("a hunt is tried again from before the round's swim, which the review gave away", {
  tag: "@served",
}, async ({ page, parlor }) => {
  const kept = ["start b1", "news 1", "swim sse", "quint move n", "quint fire a1", "end", "news 1"];
  const moves = [...kept, "swim ewe", "quint fire b2"];
  const { id, tokens } = await parlor.call(
    "POST",
    "/games",
    onIslet({ crew: "solo", seats: ["human", "drifter"], moves }),
  );
  await parlor.call("POST", `/games/${id}/resign`, undefined, tokens[0]);
  await page.goto(`/g/${id}/review`);
  await page.getByRole("button", { name: /Fired b2/ }).click();
  await expectWellMade(page);
  const asked = page.waitForRequest("**/api/games");
  await button(page, "Retry the round").click();
  expect((await asked).postDataJSON()).toMatchObject({
    moves: kept,
    seats: ["human", "drifter"],
    variant: "solo",
  });
  await expect(button(page, "Resign")).toBeEnabled();
});
