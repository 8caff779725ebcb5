import { launch } from "puppeteer-core";
import { onIslet } from "./jaws-islet";
import { onPath } from "./on-path";
import { expect, test as withParlor } from "./parlor";

/** Playwright drives only its own build of Firefox, so Puppeteer drives the system's. */
const test = withParlor.extend({
  firefox: async ({ viewport }, use) => {
    const browser = await launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox") });
    const page = await browser.newPage();
    await page.setViewport(viewport);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(page).finally(() => browser.close());
    expect(faults).toEqual([]);
  },
});

const cell = (name) => `[role=gridcell][aria-label^="${name},"]`;
const text = (words) => `::-p-text(${words})`;

async function click(page, ...selectors) {
  for (const selector of selectors) await page.locator(selector).click();
}

async function open(page, parlor, game) {
  const seats = await parlor.call("POST", "/games", game);
  await page.goto(`${parlor.url}/g/${seats.id}`);
  return seats;
}

async function playAtaxx(page, parlor) {
  const position = "x5o/-------/-------/-------/-------/-------/------- x 0 1";
  await open(page, parlor, { game: "ataxx", seats: ["human", "human"], position });
  await click(page, cell("a7"), cell("b7"), text("Cyan to move"), cell("g7"), cell("e7"));
  await click(page, text("Coral to move"), cell("b7"), cell("d7"));
  await page.waitForSelector(`dialog ${text("Coral wins")}`);
}

async function playBoop(page, parlor) {
  await open(page, parlor, { game: "boop", seats: ["human", "human"] });
  const moves = "b5 b3 e5 e6 e5 f5 e5 a2 a5 a3 Cb2 b5 Cc4 f6 Cc5 b3 Cd4".split(" ");
  for (const [ply, move] of moves.entries()) {
    await page.waitForSelector(`[role=status]${text(`${ply % 2 ? "Grey" : "Ginger"} to move`)}`);
    if (move.startsWith("C")) await click(page, 'button[data-basket="0 cat"]');
    await click(page, cell(move.slice(-2)));
    // This cat makes two rows, and the piece on e3 is in only one.
    if (move === "Cc5") await click(page, cell("e3"));
  }
  await page.waitForSelector(`dialog ${text("Ginger wins")}`);
}

async function playJaws(page, parlor) {
  const seats = await open(page, parlor, onIslet({ seats: ["human", "drifter"] }));
  let view = await parlor.turn(seats);
  for (let round = 1; !view.outcome; round++) {
    await page.waitForSelector(text(`Round ${round} of 3`));
    await click(page, "button[aria-keyshortcuts=T]:not([aria-disabled=true])");
    view = await parlor.turn(seats, view.rev);
  }
  await page.waitForSelector(".end-dialog");
}

test("Firefox plays a whole game of each kind, and keeps an invitation open", async ({ firefox, parlor }) => {
  test.slow();
  for (const play of [playAtaxx, playBoop, playJaws]) await test.step(play.name, () => play(firefox, parlor));

  await open(firefox, parlor, { game: "boop", seats: ["human", "friend"] });
  await firefox.waitForSelector("dialog[open]");
  await firefox.keyboard.press("Escape");
  await firefox.keyboard.press("Escape");
  await click(firefox, text("Cancel the game"));
  await firefox.waitForSelector(".play-form");
});

test.describe("the static site", () => {
  test.use({ alone: true });

  test("answers a move in Firefox, and keeps the game over a reload", async ({ firefox, host }) => {
    test.slow();
    await firefox.goto(`${host.url}#/boop`);
    await click(firefox, ".play-form [type=submit]", cell("a1"));
    await firefox.waitForSelector('[role=gridcell][aria-label*="grey kitten" i]');
    await firefox.reload();
    await firefox.waitForSelector('[role=gridcell][aria-label*="grey kitten" i]');
  });
});
