import { EFFECTS, ENDINGS, FANFARES, STINGS } from "../src/games/jaws/sound/effects";
import { barOf } from "../src/games/jaws/sound/music";
import { onIslet, panel, press } from "./jaws-islet";
import { expectDistinctSounds } from "./listen";
import { DENSITIES, expectAccessible, expectCrisp, expectTidy, WINDOWS } from "./looks";
import { button, cell, expect, test } from "./parlor";

const FRAME =
  ".hunt > *, .viewport, .shark-figures :is(dt, dd), .beaches td, .page-bar > *, .play-bar .button";
const TABLE = `${FRAME}, .terrain-map, .hunt-key, .hand, .powers, .clock, .table-status p, .table-frame .button`;

const MID_GAME = {
  game: "jaws",
  seats: ["human", "drifter"],
  crew: "trio",
  map: "High Season",
  moves: ["start b1", "news 11", "frenzy sew", "hooper move n"],
};

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("the set-up screen and the editor are tidy in every window", async ({ page }) => {
  for (const [path, parts] of [
    ["/jaws", `${FRAME}, .hunt .choice`],
    ["/jaws/editor", ".map-editor > *, .map-editor-desk > *, .page-bar > *"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("grid")).toBeVisible();
    await expectAccessible(page);
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      await expectTidy(page, parts);
    }
    await page.setViewportSize(WINDOWS[0]);
  }
});

test("a trio's table is tidy in every window and at every density", async ({ page, parlor }) => {
  const { id } = await parlor.open(page, { ...MID_GAME, clock: { seconds: 600, increment: 0 } });
  await press(page, /^Hooper/);
  await expectAccessible(page);
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    await expectTidy(page, TABLE);
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const density of DENSITIES) {
    await page.goto(`/g/${id}?density=${density}`);
    await expectTidy(page, TABLE);
  }
});

test("on the smallest phone, names keep apart and a power's sentence is whole", async ({ page, parlor }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/jaws");
  await expectTidy(page, ".place-name");
  await expectAccessible(page);
  await parlor.open(page, { ...MID_GAME, seats: ["idle", "human"], moves: ["start b1", "news 11"] });
  await press(page, "Frenzy");
  await expectTidy(page, `${FRAME}, .keypad-prompt, .hunt-key`);
  await expectAccessible(page);
});

test.describe("on a phone with a fractional pixel ratio", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.25, hasTouch: true });

  test("cells and the art's pixels fall on device pixels", async ({ page, parlor }) => {
    await parlor.open(page, MID_GAME);
    await expectCrisp(page);
    const pixels = await page
      .locator(".terrain-map canvas, .sprite img")
      .evaluateAll((arts) =>
        arts.map(
          (art) =>
            (art.getBoundingClientRect().height * devicePixelRatio) / (art.naturalHeight ?? art.height),
        ),
      );
    expect(Math.max(...pixels.map((pixel) => Math.abs(pixel - Math.round(pixel))))).toBeLessThan(0.02);
    await expectAccessible(page);
  });

  test("a flat map leaves room for a pause", async ({ page, parlor }) => {
    await parlor.open(page, onIslet({ seats: ["human", "drifter"] }));
    await press(page, "Pause (P)");
    await expect(button(page, "Resume")).toBeVisible();
    await expectTidy(page, ".cover > *, .hunt-news, .table-status p");
  });

  test("a 26 by 26 map opens on the boat, zooms and pans", async ({ page, parlor }) => {
    const layout = await parlor.call("POST", "/layouts/jaws/generate", { seed: 1, width: 26, height: 26 });
    const seating = await parlor.call("POST", "/games", { game: "jaws", seats: ["friend", "human"], layout });
    await page.goto(`/g/${seating.id}#invite=${seating.invite}`);
    // The shark hides and never swims: the map must stay on the boat through its turn too.
    const { rev, moves } = await parlor.turn(seating, -1, 1);
    await parlor.call("POST", `/games/${seating.id}/moves`, { rev, move: moves[0] }, seating.tokens[1]);
    await expect(panel(page, "News")).toContainText("Round 1 of");
    const boat = cell(page, JSON.parse(layout.data).starts.quint);
    await expect(boat).toBeInViewport();
    const { width } = await boat.boundingBox();
    expect(width).toBeGreaterThanOrEqual(32);
    await press(page, "Zoom in");
    await expect.poll(async () => (await boat.boundingBox()).width).toBeGreaterThan(width);
    await expect(boat).toBeInViewport();
    await expectTidy(page, FRAME);
    await expectTidy(page, ".viewport-scroller, .viewport-zoom .button");

    const before = await boat.boundingBox();
    const towardsMiddle = JSON.parse(layout.data).starts.quint < "n" ? -60 : 60;
    await page.mouse.move(195, 200);
    await page.mouse.down();
    await page.mouse.move(195 + towardsMiddle, 200, { steps: 3 });
    await page.mouse.up();
    expect((await boat.boundingBox()).x - before.x).toBeCloseTo(towardsMiddle, -1);

    for (const size of WINDOWS.slice(0, 2)) {
      await page.setViewportSize(size);
      await expectTidy(page, `${FRAME}, .aid-switch`);
    }
  });
});

test("every sound is audible, unclipped and its own", async ({ page }) => {
  const music = {
    calm: barOf(0, 0, false).sound,
    tense: barOf(0, 0.9, false).sound,
    prowl: barOf(0, 0.3, true).sound,
  };
  await expectDistinctSounds(page, { ...EFFECTS, ...FANFARES, ...STINGS, ...ENDINGS, ...music });
});
