import { expect, test } from "./parlor";

test.use({ alone: true });

const REPLIES = 40;

/** Runs in the page: plays at random against level 7, and times each move up to the view with its reply. */
async function timeReplies({ game, replies }) {
  const call = async (method, path, body, token) => {
    const init = { method, body: JSON.stringify(body), headers: { Authorization: `Bearer ${token}` } };
    return (await window.parlor.fetch(`/api/games${path}`, init)).json();
  };
  const times = [];
  for (let seed = 1; times.length <= replies; seed++) {
    const { id, tokens } = await call("POST", "", { game, seats: ["human", "level:7"], seed }, "");
    let view = await call("GET", `/${id}`, undefined, tokens[0]);
    while (!view.outcome && times.length <= replies) {
      const began = performance.now();
      const move = view.moves[(seed * 31 + view.rev * 7) % view.moves.length];
      view = await call("POST", `/${id}/moves`, { rev: view.rev, move }, tokens[0]);
      if (view.moves.length > 0 || view.outcome) continue;
      while (view.moves.length === 0 && !view.outcome)
        view = await call("GET", `/${id}?after=${view.rev}`, undefined, tokens[0]);
      times.push(performance.now() - began);
    }
  }
  return times;
}

for (const game of ["ataxx", "boop"]) {
  test(`a reply by level 7 at ${game}, on the static site`, async ({ page }) => {
    await page.goto("/about");
    const [first, ...rest] = await page.evaluate(timeReplies, { game, replies: REPLIES });
    const at = (share) => Math.round(rest.toSorted((a, b) => a - b)[Math.ceil(share * rest.length) - 1]);
    console.log(
      `${game}: median ${at(0.5)} ms, 90th percentile ${at(0.9)}, slowest ${at(1)}; ${Math.round(first)} for the first, with its model`,
    );
    expect(at(0.9)).toBeLessThan(250);
  });
}
