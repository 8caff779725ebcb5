import { readFileSync } from "node:fs";
import { expect, Parlor, test } from "./parlor";

test.use({ alone: true });

const REPLIES = 40;
const ROUNDS = 7;
const SEARCHES = {
  ataxx: { position: "xx2ooo/xxx1ooo/1xx2oo/7/oo2xx1/ooo1xxx/ooo2xx x 0 14", depth: 14 },
  boop: { position: "6/1X1o2/5x/1O4/1o3o/2x3 o 2 2", depth: 13 },
};

const percentile = (all, share) => all.toSorted((a, b) => a - b)[Math.ceil(share * all.length) - 1];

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
    const at = (share) => Math.round(percentile(rest, share));
    console.log(
      `${game}: median ${at(0.5)} ms, 90th percentile ${at(0.9)}, slowest ${at(1)}; ${Math.round(first)} for the first, with its model`,
    );
    expect(at(0.9)).toBeLessThan(250);
  });
}

/** The seconds of processor time that a process has had, on Linux. */
function secondsUsed(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

async function timeSearch(parlor, pids, game) {
  const used = () => pids.reduce((sum, pid) => sum + secondsUsed(pid), 0);
  const [before, body] = [used(), JSON.stringify({ game, seconds: 30, ...SEARCHES[game] })];
  const headers = { "Content-Type": "application/json" };
  const { text } = await parlor.send("/analysis", { method: "POST", headers, body });
  const { depth, nodes } = JSON.parse(text.trim().split("\n").at(-1));
  expect(depth, text).toBe(SEARCHES[game].depth);
  return { nodes, seconds: used() - before };
}

for (const game of Object.keys(SEARCHES)) {
  test(`the search at ${game}, on the static site and on a server with AVX2`, async ({ parlor, browser }) => {
    test.slow();
    const server = new Parlor([]);
    await server.start({ GODEBUG: "cpu.avx512f=off" });
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const pids = processInfo.map(({ id }) => id);
    const ratios = [];
    try {
      // The first round loads the model, and lets the browser optimise the program.
      for (let round = 0; round <= ROUNDS; round++) {
        const native = await timeSearch(server, [server.child.pid], game);
        const site = await timeSearch(parlor, pids, game);
        expect(site.nodes).toBe(native.nodes);
        console.log(
          `${site.nodes} nodes in ${site.seconds.toFixed(2)} s, and ${native.seconds.toFixed(2)} s`,
        );
        if (round > 0) ratios.push(site.seconds / native.seconds);
      }
    } finally {
      await server.remove();
    }
    console.log(`${game}: the site takes ${percentile(ratios, 0.5).toFixed(2)} times as long, by the median`);
    expect(percentile(ratios, 0.5)).toBeLessThan(4);
  });
}
