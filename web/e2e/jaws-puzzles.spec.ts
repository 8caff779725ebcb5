import { readFileSync } from "node:fs";
import { ROOT } from "./build";
import { expectWellMade, remark } from "./coach";
import { button, cell, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

const PUZZLES = readFileSync(`${ROOT}internal/games/jaws/deduce/puzzles.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("the shark's cells are marked, with no shading until they are right", async ({ page, parlor }) => {
  const { id, solution, given } = PUZZLES.find(
    ({ goal, given, solution }) => goal.cells === 2 && given?.length === 1 && !solution[0].includes(given[0]),
  );
  const [, first, second] = solution[0].split(" ");
  await page.goto(`/jaws/puzzles?id=${id}`);
  await expect(button(page, "Mark 2 cells")).toBeDisabled();
  await cell(page, given[0]).click();
  await cell(page, first).click();
  await button(page, "It is there").click();
  await expect(remark(page)).toContainText("does not fit");
  await expect(page.locator(".suspect")).toHaveCount(0);
  await cell(page, second).click();
  await button(page, "It is there").click();
  await expect(remark(page)).toContainText("Solved.");
  await expect(page.locator(".suspect")).toHaveCount(2);
  await expect.poll(async () => (await parlor.call("GET", "/settings"))["puzzles.jaws"]).toEqual([id]);
  await expectWellMade(page);
  await page.goto("/coach");
  await expect(page.getByRole("region", { name: "Jaws" })).toContainText(`1 of ${PUZZLES.length} solved`);
});

test("a turn that fails starts again, and a tag that is shown earns no tick", { tag: "@served" }, async ({
  page,
}) => {
  const { id, solution } = PUZZLES.find(({ solution }) =>
    /^(quint move \w,)+quint fire \w+$/.test(solution.join()),
  );
  await page.goto(`/jaws/puzzles?id=${id}`);
  await button(page, /^End turn/).click();
  await expect(remark(page)).toContainText("got away");
  await button(page, /^Show the move/).click();
  await expect(remark(page)).toContainText("Have Quint move to");
  await expect(page.locator(".suspect")).toHaveCount(1);
  for (const move of solution.slice(0, -1)) {
    await Promise.all([page.waitForResponse(/api\/puzzles/), page.keyboard.press(move.at(-1))]);
    await expect(button(page, /^End turn/)).toBeEnabled();
  }
  await page.keyboard.press("f");
  await cell(page, solution.at(-1).split(" ")[2]).click();
  await expect(remark(page)).toContainText("unaided");
});
