import { button, cell, expect } from "./parlor";

/** Ginger's kitten on c3 makes five in a line, and so a choice of three rows. */
export const FIVE_IN_LINE = "6/6/6/xx1xx1/6/2oO2 x 1 1";
/** Ginger's kitten on e3 meets every fate at once: a boop, a fall, a block, a cat, and a row. */
export const EVERY_FATE = "6/6/6/2xx1o/3Oo1/6 x 1 0";

export function atOneScreen(position) {
  return { game: "boop", seats: ["human", "human"], position };
}

export function basket(page, side, kind) {
  return button(page, new RegExp(`^${side}: \\d ${kind}`));
}

export async function expectOn(page, squares) {
  for (const [square, what] of Object.entries(squares)) {
    await expect(cell(page, square)).toHaveAttribute("aria-label", `${square}, ${what}`);
  }
}

/** The squares that the board has lit up, as what would be taken. */
export function expectLit(page, squares) {
  const lit = page.locator("[role=gridcell][aria-selected=true]");
  return expect
    .poll(() => lit.evaluateAll((cells) => cells.map((one) => one.dataset.cell).sort()))
    .toEqual(squares);
}

export function expectHistory(parlor, seats, moves) {
  return expect.poll(async () => (await parlor.view(seats)).history).toEqual(moves);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Makes a move, such as "C@c5:c5d4e3", with the mouse alone. */
export async function clickMove(page, side, move) {
  const [, piece, square, choice] = move.match(/^(.)@(..):?(.*)$/);
  if (piece === "C") await basket(page, side, "cat").click();
  await cell(page, square).click();
  if (!choice) return;
  const taken = choice.match(/../g);
  const pick = taken[1] ?? taken[0];
  await expect(button(page, /^Cancel/)).toBeVisible();
  await cell(page, pick).click();
  // A piece that is in several options offers them in turn.
  while (await button(page, /^Take/).isVisible()) {
    if (await page.getByText(`Take ${taken.join(" ")}?`).isVisible()) return button(page, /^Take/).click();
    await cell(page, pick).click();
  }
}
