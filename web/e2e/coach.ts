import { move } from "./ataxx";
import { clickMove } from "./boop";
import { expectAccessible, expectTidy, WINDOWS } from "./looks";
import { button, cell, expect } from "./parlor";

export function remark(page) {
  return page.locator(".remark").getByRole("status");
}

export function link(page, name) {
  return page.getByRole("link", { name, exact: typeof name === "string" });
}

export function markedCells(page) {
  return page.locator('[role=gridcell][aria-label$=", marked"]');
}

/** Makes a move of Ataxx or Boop with the mouse, in the position that a situation names. */
export async function playByMouse(page, parlor, situation, wanted) {
  const { previews } = await parlor.call("POST", "/show", situation);
  const [{ from, to, seat }] = previews[wanted];
  if (situation.game === "ataxx") return move(page, from, to);
  const side = seat === 0 ? "Ginger" : "Grey";
  if (wanted.startsWith("K")) await button(page, new RegExp(`^${side}: \\d kitten`)).click();
  await clickMove(page, side, wanted);
}

/** Expects a page of the coach to pass axe, and to fit a phone either way up and a desktop. */
export async function expectWellMade(page) {
  await expectAccessible(page);
  for (const window of WINDOWS.slice(0, 4)) {
    await page.setViewportSize(window);
    await expectTidy(
      page,
      ".page-bar .button, .study-sides li, .study-board, .study-notes, .study-actions > *",
    );
  }
}

export async function expectPiece(page, name, words) {
  await expect(cell(page, name)).toHaveAttribute("aria-label", new RegExp(`^${name}, ${words}`));
}
