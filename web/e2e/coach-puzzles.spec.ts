import { expectWellMade, markedCells, playByMouse, remark } from "./coach";
import { button, expect, test } from "./parlor";

test.use({ reducedMotion: "reduce" });

for (const game of ["ataxx", "boop"]) {
  test(`a puzzle of ${game} refuses a wrong move, is solved, and stays solved`, async ({ page, parlor }) => {
    const { puzzles } = await parlor.call("GET", `/puzzles/${game}`);
    const { id, position, solution, text } = puzzles.find(
      (puzzle) =>
        puzzle.goal.kind === "win" && puzzle.solution.length === 3 && !puzzle.solution.join().includes(":"),
    );
    const play = (made, wanted) =>
      playByMouse(page, parlor, { game, position, moves: solution.slice(0, made) }, wanted);
    const { start } = await parlor.call("POST", "/show", { game, position });
    await page.goto(`/${game}/puzzles?id=${id}`);
    await expect(remark(page)).toHaveText(text);
    await play(
      0,
      start.moves.find((move) => move !== solution[0] && !move.includes(":")),
    );
    await expect(remark(page)).toContainText("That falls short");
    await play(0, solution[0]);
    await expect(remark(page)).toHaveText("Right. 1 move to go.");
    await parlor.call("PUT", `/settings/puzzles.${game}`, ["own-from-a-newer-tab"]);
    await play(2, solution[2]);
    await expect(remark(page)).toHaveText("Solved.");
    await expectWellMade(page);

    await button(page, "Next puzzle").click();
    await expect(page).not.toHaveURL(new RegExp(id));
    await expect
      .poll(async () => (await parlor.call("GET", "/settings"))[`puzzles.${game}`])
      .toEqual(["own-from-a-newer-tab", id]);
    await page.reload();
    await expect(page.getByText(`1 of ${puzzles.length} solved`)).toBeVisible();
    await expect(page.getByRole("radio", { name: /^Puzzle \d+, solved/ })).toHaveCount(1);
  });
}

test("the day's puzzle goes by the player's date, and one that is shown earns no tick", async ({
  page,
  parlor,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 23, 30));
  const { puzzles, daily } = await parlor.call("GET", "/puzzles/ataxx?date=2027-01-31");
  await page.goto("/ataxx/puzzles");
  await expect(page.getByRole("heading", { name: "Daily puzzle" })).toBeVisible();
  await expect(page).toHaveURL(new RegExp(daily));
  await page.getByRole("radio", { name: /^Your blunders/ }).click();
  await expect(page.getByText("None yet.")).toBeVisible();

  const { id, position, solution } = puzzles.find((puzzle) => /^([a-g]\d){2}$/.test(puzzle.solution.join()));
  const [from, to] = solution[0].match(/../g);
  await page.goto(`/ataxx/puzzles?id=${id}`);
  await button(page, /^Show the move/).click();
  await expect(remark(page)).toHaveText(`Play a jump from ${from} to ${to}.`);
  await expect(markedCells(page)).toHaveAttribute("data-cell", to);
  await playByMouse(page, parlor, { game: "ataxx", position }, solution[0]);
  await expect(remark(page)).toContainText("unaided");
  await expect(page.getByText(`0 of ${puzzles.length} solved`)).toBeVisible();
});
