import { button, expect } from "./parlor";

const SOLO = { kills: 3, rounds: 3, swimmers: 1, barrels: 2, restock: 2 };

/** A map so small, with so little news, that a game on it is short and certain. */
export const ISLET = {
  name: "Islet",
  rows: ["~~B~~~", "~D##B~", "~~~~~~"],
  beaches: [
    { name: "North Beach", cell: "c1" },
    { name: "East Beach", cell: "e2" },
  ],
  docks: [{ name: "Pier", cell: "b2" }],
  shop: "c2",
  starts: { quint: "b2", hooper: "b2", brody: "c2" },
  news: [{ headline: "Heatwave!", add: [1, 0] }],
  crews: { solo: SOLO, trio: { ...SOLO, barrels: 1, hooperActions: 6, brodyActions: 6, shopBarrels: 1 } },
};

/** The islet under High Season's rules. Its one card is a regatta. */
export const BUSY_ISLET = {
  ...ISLET,
  rules: { panic: 2, quintSteps: 2, powers: ["dash", "dive", "frenzy", "lurk"] },
  news: [{ headline: "Sails ahoy!", add: [2, 1], event: "regatta", cells: ["a3"] }],
  crews: { solo: { ...SOLO, kills: 4 }, duo: { ...SOLO, kills: 9, hooperActions: 3 } },
};

export function onIslet(game, map = ISLET) {
  return { game: "jaws", layout: { name: map.name, data: JSON.stringify(map) }, ...game };
}

/** Seats the page on one side of the islet, and returns a way to move for the other. */
export async function huntOnIslet(page, parlor, { seat = 0, crew = "solo", map = ISLET } = {}) {
  const seating = await parlor.call(
    "POST",
    "/games",
    onIslet({ crew, seats: seat === 0 ? ["friend", "human"] : ["human", "friend"] }, map),
  );
  await page.goto(`/g/${seating.id}#invite=${seating.invite}`);
  await expect(page.getByRole("grid")).toBeVisible();
  const other = 1 - seat;
  const rival = async (...moves) => {
    for (const move of moves) {
      const { rev } = await parlor.turn(seating, -1, other);
      await parlor.call("POST", `/games/${seating.id}/moves`, { rev, move }, seating.tokens[other]);
    }
  };
  return { rival, id: seating.id };
}

/** Presses buttons in turn. Playwright waits for each to be available. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export function panel(page, name) {
  return page.getByRole("region", { name, exact: true });
}
