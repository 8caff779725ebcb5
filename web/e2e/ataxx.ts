import { cell, expect } from "./parlor";

/** A game for two people at one screen. */
export function atOneScreen(more = {}) {
  return { game: "ataxx", seats: ["human", "human"], ...more };
}

/** Coral's jump from b6 to d4 converts eight pieces, and the game goes on. */
export const EIGHT_TO_CONVERT = "xxx1ooo/xx3oo/x1ooo1o/2o1o2/o1ooo1x/oo3xx/ooo1xxx x 0 20";

export async function move(page, from, to) {
  await cell(page, from).click();
  await cell(page, to).click();
}

/** Expects each named cell's label to go on, after its name, with these words. */
export async function expectCells(page, cells) {
  for (const [name, words] of Object.entries(cells)) {
    await expect(cell(page, name)).toHaveAttribute("aria-label", `${name}, ${words}`);
  }
}

export async function centreOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses on one cell and moves to another, without letting go. */
export async function carry(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 2 });
}

export function radio(page, name) {
  return page.getByRole("radio", { name, exact: true });
}
