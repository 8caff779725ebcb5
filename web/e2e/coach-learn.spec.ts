import { LESSONS as ATAXX } from "../src/games/ataxx/coaching/lessons";
import { RULEBOOK as ATAXX_RULES } from "../src/games/ataxx/coaching/rulebook";
import { LESSONS as BOOP } from "../src/games/boop/coaching/lessons";
import { RULEBOOK as BOOP_RULES } from "../src/games/boop/coaching/rulebook";
import { LESSONS as JAWS } from "../src/games/jaws/coaching/lessons";
import { RULEBOOK as JAWS_RULES } from "../src/games/jaws/coaching/rulebook";
import { move } from "./ataxx";
import { expectPiece, expectWellMade, link, playByMouse, remark } from "./coach";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

const COURSES = [
  { game: "ataxx", lessons: ATAXX, rulebook: ATAXX_RULES },
  { game: "boop", lessons: BOOP, rulebook: BOOP_RULES },
  { game: "jaws", lessons: JAWS, rulebook: JAWS_RULES },
];

const JAWS_BUTTONS = {
  save: "Save swimmer",
  collect: "Collect barrel",
  fire: "Fire",
  ping: "Ping",
  close: "Close beach",
};

/** Does a step of a Jaws lesson as its words say to. */
async function hunt(page, { answers: [answer], marks }) {
  const [who, verb, target] = answer.split(" ");
  if (who === "end") return button(page, "End turn").click();
  if (who === "dash") await button(page, "Dash").click();
  if (who === "swim" || who === "dash") {
    for (const name of [...verb.toUpperCase(), "Swim"]) await button(page, name).click();
    return;
  }
  await button(page, new RegExp(`^${who}:`, "i")).click();
  if (verb === "move") return cell(page, marks.rings[0]).click();
  await button(page, JAWS_BUTTONS[verb]).click();
  if (verb === "fire") await cell(page, target).click();
}

for (const { game, lessons, rulebook } of COURSES) {
  test(`every ${game} lesson can be played, and is remembered`, async ({ page, parlor }) => {
    test.slow();
    expect(lessons.length).toBeGreaterThanOrEqual(6);
    expect(lessons.length).toBeLessThanOrEqual(10);
    await page.goto(`/${game}`);
    await link(page, /Learn in two minutes/).click();
    for (const lesson of lessons) {
      const moves = [...(lesson.situation.moves ?? [])];
      const situation = { game, ...lesson.situation, moves };
      for (const step of lesson.steps) {
        await expect(remark(page)).toHaveText(step.task);
        const { start, frames } = await parlor.call("POST", "/show", situation);
        const named = [...step.answers, ...Object.keys(step.slips ?? {})];
        expect((frames.at(-1)?.view ?? start).moves).toEqual(expect.arrayContaining(named));
        await (game === "jaws" ? hunt(page, step) : playByMouse(page, parlor, situation, step.answers[0]));
        moves.push(step.answers[0], ...(step.replies ?? []));
      }
      await expect(remark(page)).toContainText(lesson.moral);
      if (lesson !== lessons.at(-1)) await button(page, "Next lesson").click();
    }
    await expect(remark(page)).toContainText("You know all");
    await expect(link(page, "Start a game")).toBeVisible();
    await expect
      .poll(async () => (await parlor.call("GET", "/settings"))[`lessons.${game}`])
      .toHaveLength(lessons.length);
    await page.reload();
    await expect(page.getByText(`${lessons.length} of ${lessons.length} learnt`)).toBeVisible();
    await expectWellMade(page);
  });

  test(`the ${game} rules have pictures that act out their moves`, { tag: "@looks" }, async ({ page }) => {
    const diagrams = rulebook.chapters.flatMap(({ diagram }) => diagram ?? []);
    await page.goto(`/${game}/rules`);
    await expect(page.locator("figure [role=grid]")).toHaveCount(diagrams.length);
    for (const { caption } of diagrams.filter(({ sequel }) => sequel)) {
      await button(page, `Watch: ${caption}`).click();
      await expect(button(page, `Reset: ${caption}`)).toBeVisible();
    }
    await expectAccessible(page);
  });
}

test("a wrong move in a lesson is explained, and gives way at once to the next try", async ({ page }) => {
  const [{ steps, moral }] = ATAXX;
  await page.goto("/ataxx/learn");
  await move(page, "a7", "c5");
  await expect(remark(page)).toHaveText(steps[0].correction);
  await move(page, "a7", "b6");
  await expect(remark(page)).toHaveText(moral);
  await expectPiece(page, "c5", "empty");
  await button(page, "Next lesson").click();
  await button(page, "Skip this lesson").click();
  await expect(page.getByRole("heading", { name: ATAXX[2].title })).toBeVisible();
});

test("the last lesson alone is not the whole game, and erases no lesson learnt in another tab", async ({
  page,
  parlor,
}) => {
  const {
    title,
    situation,
    steps: [{ task, answers }],
    moral,
  } = BOOP.at(-1);
  await page.goto(`/boop/learn?lesson=${BOOP.length}`);
  await expect(remark(page)).toHaveText(task);
  await parlor.call("PUT", "/settings/lessons.boop", [BOOP[0].title]);
  await playByMouse(page, parlor, { game: "boop", ...situation }, answers[0]);
  await expect(remark(page)).toContainText(moral);
  await expect(remark(page)).not.toContainText("You know all");
  await expect
    .poll(async () => (await parlor.call("GET", "/settings"))["lessons.boop"])
    .toEqual([BOOP[0].title, title]);
});

test("a wrong move in a Jaws lesson is taken back", async ({ page }) => {
  const [{ steps }] = JAWS;
  await page.goto("/jaws/learn");
  await button(page, "S").click();
  await expect(remark(page)).toHaveText(steps[0].correction);
  await hunt(page, steps[0]);
  await expect(remark(page)).toHaveText(steps[1].task);
});

test("lessons are offered once, take no click, and are not loaded until wanted", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const offer = link(page, /Learn in two minutes/);
  await page.goto("/boop");
  await expect(offer).toBeVisible();
  await button(page, "Play").click();
  await expect(page.getByRole("grid")).toBeVisible();
  const loaded = (await Promise.all(scripts)).join();
  expect(loaded).toContain("Resign");
  for (const words of [BOOP[0].rule, "Try again from here", "Next puzzle"])
    expect(loaded).not.toContain(words);
  await page.goBack();
  await expect(button(page, "Play")).toBeVisible();
  await expect(offer).toBeHidden();

  await page.goto("/jaws");
  await button(page, "Skip the lessons").click();
  await expect(offer).toBeHidden();
});

test("home leads to all that the coach offers", async ({ page }) => {
  await page.goto("/");
  await link(page, "Coach").click();
  await expect(page.getByRole("region", { name: "Jaws" }).getByRole("link")).toHaveText([
    /^Learn/,
    /^Rules/,
    /^Puzzles/,
  ]);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  const detail = page.getByText(/^0 of \d+ solved/).first();
  expect(
    await detail.evaluate(
      (words) => words.clientHeight / Number.parseFloat(getComputedStyle(words).fontSize),
    ),
  ).toBeLessThan(2);
  await page
    .getByRole("region", { name: "Boop" })
    .getByRole("link", { name: /Daily puzzle/ })
    .click();
  await expect(page.getByRole("heading", { name: "Daily puzzle" })).toBeVisible();
});

test("a lesson can be done with the keyboard alone", async ({ page }) => {
  await page.goto("/ataxx/learn");
  await cell(page, "a7").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("radio", { name: `${ATAXX[0].title}, learnt` })).toBeChecked();
  await page.keyboard.press("]");
  await expect(page.getByRole("log")).toContainText(ATAXX[1].rule);
  await expect(cell(page, "a7")).toBeFocused();
});
