import { BOLSTER } from "../src/games/boop/cast/bolster";
import { DOZY } from "../src/games/boop/cast/dozy";
import { PURL } from "../src/games/boop/cast/purl";
import { VESPER } from "../src/games/boop/cast/vesper";
import { lullaby } from "../src/games/boop/lullaby";
import { CUES, mew, SOUNDS } from "../src/games/boop/sounds";
import { phrase } from "../src/kit/sound/voice";
import { FIVE_IN_LINE } from "./boop";
import { expectDistinctSounds } from "./listen";
import { DENSITIES, expectAccessible, expectCrisp, expectTidy, WINDOWS } from "./looks";
import { button, cell, expect, test } from "./parlor";

const TIMED = {
  game: "boop",
  seats: ["human", "level:7"],
  position: FIVE_IN_LINE,
  clock: { seconds: 600, increment: 0 },
};

for (const density of DENSITIES) {
  test(`the table is tidy and crisp in every window at density ${density}`, async ({ page, parlor }) => {
    await parlor.open(page, TIMED, `?density=${density}`);
    for (const window of WINDOWS) {
      await page.setViewportSize(window);
      await expectTidy(page);
      await expectTidy(page, ".basket, .bed-head, .player-card :is(h2, .clock, .avatar)");
      await expectCrisp(page);
    }
  });
}

test.describe("on a small phone at 150%", () => {
  test.use({ viewport: WINDOWS[0], deviceScaleFactor: 1.5 });

  test("squares and baskets fit a finger, and the prompt hides no square", async ({ page, parlor }) => {
    await parlor.open(page, TIMED);
    await cell(page, "c3").click();
    await cell(page, "c3").click();
    for (const window of WINDOWS.slice(0, 2)) {
      await page.setViewportSize(window);
      await expectTidy(page, "[role=grid], .bed-note, .player-card");
      await expectCrisp(page);
      for (const target of [cell(page, "a1"), button(page, /^Ginger: 1 cat/), button(page, /^Take/)]) {
        const { width, height } = await target.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
    }
  });
});

test("on a phone, no note covers a square, a control, a clock or a basket", async ({ page, parlor }) => {
  const needed = ".bed-note, [role=grid], .table-status p, .button, .basket, .player-card :is(h2, .clock)";
  for (const window of [...WINDOWS.slice(0, 2), { width: 844, height: 390 }]) {
    await page.setViewportSize(window);
    await parlor.open(page, { ...TIMED, position: "6/ooo3/6/xx1xx1/6/2oO2 x 1 1" });
    for (const [square, words] of [
      [undefined, "Grey’s row counts"],
      ["c1", "c1 is taken"],
      ["c3", "Pick one row"],
      ["c3", "Take b3 c3 d3?"],
    ]) {
      if (square) await cell(page, square).click();
      await expect(page.locator(".bed-note")).toContainText(words);
      await expectTidy(page, needed);
    }
  }
});

test("the set-up screen, a choice and the end are accessible", async ({ page, parlor }) => {
  await page.goto("/boop");
  await expect(page.getByRole("list", { name: "The rules" }).getByRole("listitem")).toHaveCount(3);
  await expectAccessible(page);

  await parlor.open(page, TIMED);
  await cell(page, "c3").click();
  await cell(page, "c3").click();
  await expect(button(page, /^Take/)).toBeVisible();
  await expectAccessible(page);

  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await expect(page.getByRole("dialog", { name: "Vesper wins" })).toBeVisible();
  await expectAccessible(page);
});

test("every sound and voice is audible, unclipped and unlike the others", async ({ page }) => {
  const mews = [0, 1].flatMap((seat) =>
    ["kitten", "cat"].map((kind) => [`${kind} ${seat}`, mew({ seat, kind })]),
  );
  const voices = [DOZY, PURL, BOLSTER, VESPER].map(({ name, voice }) => [name, phrase(voice, "gloating")]);
  await expectDistinctSounds(page, {
    ...SOUNDS,
    ...CUES,
    ...Object.fromEntries([...mews, ...voices]),
    lullaby: lullaby(0).sound,
  });
});
