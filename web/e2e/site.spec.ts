import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PROGRAM } from "./build";
import { button, cell, expect, test } from "./parlor";

/** What has been downloaded, gzipped as hosts do, less the files whose names match. */
function downloaded(host, less = /^$/) {
  const files = [...host.sent].filter(([name]) => !less.test(name));
  return files.reduce((sum, [, file]) => sum + Math.min(file.length, gzipSync(file).length), 0);
}

async function startAtOneScreen(page) {
  await page.goto("/boop");
  await page.getByRole("radio", { name: "Player vs Player" }).check();
  await button(page, "Play").click();
  await expect(button(page, "Resign")).toBeVisible();
}

async function place(page, at, ...watching) {
  await cell(page, at).click();
  for (const tab of [page, ...watching]) await expect(cell(tab, at)).toHaveAccessibleName(/kitten/);
}

function call(page, method, path, body = undefined) {
  return page.evaluate(
    async ([path, init]) => (await window.parlor.fetch(`/api${path}`, init)).json(),
    [path, { method, body: JSON.stringify(body) }],
  );
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(button(other, "Resign")).toBeVisible();
  return other;
}

test("home is usable after 200 kB, before the program has come", async ({ page, host }) => {
  host.tamper = (name, file) => (name.endsWith(".bin") ? new Promise(() => {}) : file);
  await page.goto("/");
  await expect(page.getByRole("navigation", { name: "Games" }).getByRole("link")).toHaveCount(3);
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
  );
  console.log(`home: ${downloaded(host)} bytes`);
  expect(downloaded(host)).toBeLessThan(200_000);
  await expect(page.getByText("Unpacking the games")).toBeVisible();
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("slider", { name: "Music" })).toBeVisible();
});

for (const game of ["Ataxx", "Boop", "Jaws"]) {
  test(`a first game of ${game} takes 2.5 MB and its own model`, async ({ page, host }) => {
    await page.goto("/");
    await page.getByRole("navigation", { name: "Games" }).getByRole("link", { name: game }).click();
    await button(page, "Play").click();
    await expect(button(page, "Resign")).toBeVisible();
    const size = downloaded(host, new RegExp(`${game}-model`, "i"));
    console.log(`${game}: ${size} bytes, and its model`);
    expect(size).toBeLessThan(2_500_000);
  });
}

test("two tabs play one game, and either can close", async ({ page, context }) => {
  const first = await context.newPage();
  await first.goto("#/boop");
  await expect(button(first, "Play")).toBeVisible();
  await startAtOneScreen(page);
  await first.goto(page.url());
  await place(first, "a1", page);
  await place(page, "f6", first);
  await first.close();
  await place(page, "a6");
  await page.reload();
  for (const at of ["a1", "f6", "a6"]) await expect(cell(page, at)).toHaveAccessibleName(/kitten/);
});

test("a tab that falls asleep holds up no other, and catches up", async ({ page, context }) => {
  await startAtOneScreen(page);
  const other = await secondTab(page);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const sleeper = await context.newCDPSession(page);
  await sleeper.send("Debugger.enable");
  await sleeper.send("Debugger.pause");
  await expect.poll(() => other.workers().length, { timeout: 30_000 }).toBe(1);
  await place(other, "a1");
  await sleeper.send("Debugger.disable");
  await expect(cell(page, "a1")).toHaveAccessibleName(/kitten/);
  await place(page, "f6", other);
});

test("a long search holds up no move, and gives up its place when cancelled", async ({ page }) => {
  await startAtOneScreen(page);
  const search = await page.evaluateHandle(async () => {
    const search = new AbortController();
    const body = JSON.stringify({ game: "boop", seconds: 30 });
    const answer = await window.parlor.fetch("/api/analysis", {
      method: "POST",
      body,
      signal: search.signal,
    });
    answer.text().then(
      () => search.abort("finished"),
      () => {},
    );
    return search;
  });
  await place(page, "a1");
  expect(await search.evaluate(({ signal }) => signal.aborted)).toBe(false);
  await search.evaluate((search) => search.abort());
  await page.evaluate(() => location.assign("#/boop/analysis"));
  await expect(page.getByText(/Depth \d/i)).toBeVisible();
});

test("a first game asks the browser to keep what is stored", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      navigator.storage.persisted = async () => true;
    };
  });
  await startAtOneScreen(page);
  await page.evaluate(() => location.assign("#/settings"));
  await expect(page.getByText("has promised to keep it")).toBeVisible();
});

test("a full store says so, and play goes on once there is room", async ({ page }) => {
  await startAtOneScreen(page);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    self.full = true;
    IDBObjectStore.prototype.put = function (...record) {
      if (self.full) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await cell(page, "a1").click();
  await expect(page.getByText("no more room").first()).toBeVisible();
  await expect(cell(page, "a1")).not.toHaveAccessibleName(/kitten/);
  await worker.evaluate(() => {
    self.full = false;
  });
  await expect(page.getByText("no more room")).toHaveCount(0);
  await place(page, "a1");
});

test("a store that is full from the start lets games be exported and deleted", async ({ page, host }) => {
  await startAtOneScreen(page);
  await place(page, "a1");
  const fill = 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };';
  host.tamper = (name, file) => (name.includes("worker") ? fill + file : file);
  await page.goto("/about");
  const { games } = await call(page, "GET", "/everything");
  expect(games[0].record).toContain("K@a1");
  expect(await call(page, "POST", "/games", { game: "boop", seats: ["human", "human"] })).toMatchObject({
    detail: expect.stringContaining("no more room"),
  });
  await page.evaluate((id) => window.parlor.fetch(`/api/games/${id}`, { method: "DELETE" }), games[0].id);
  expect((await call(page, "GET", "/games")).games).toEqual([]);
});

test("a browser that refuses to store says so", async ({ page, host }) => {
  const refuse = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };';
  host.tamper = (name, file) => (name.includes("worker") ? refuse + file : file);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("does not let Parlor save");
});

test("what needs a server says so", async ({ page }) => {
  await page.goto("/boop");
  await page.getByRole("radio", { name: "A friend" }).check();
  await button(page, "Play").click();
  await expect(page.getByRole("status").getByText("needs a Parlor with a server")).toBeVisible();
  await page.getByRole("link", { name: "More about servers" }).click();
  await expect(page.getByRole("heading", { name: "They need a server" })).toBeVisible();
});

test("one file takes a game to a server's Parlor, and brings others back", async ({ page }, {
  outputDir,
}) => {
  await startAtOneScreen(page);
  await place(page, "a1");
  await page.goto("/settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export everything").click(),
  ]);
  await download.saveAs(`${outputDir}/there.json`);
  const parlor = (args, input = "") =>
    execFileSync(PROGRAM, [...args, "--data", outputDir], { input, encoding: "utf8" });
  expect(parlor(["import", `${outputDir}/there.json`])).toContain("Added 1 game");
  parlor(["games", "import", "-"], "1. b6 f6 *");
  writeFileSync(`${outputDir}/back.json`, parlor(["export"]));
  await page.locator("input[type=file]").setInputFiles(`${outputDir}/back.json`);
  await expect(page.getByRole("dialog")).toContainText("Added 1 game.You already had 1 game");
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("a game survives an offline reload, and the others can be played", async ({ page, host, context }) => {
    await startAtOneScreen(page);
    await place(page, "a1");
    await installed(page);
    host.stop();
    await context.setOffline(true);
    await page.reload();
    await expect(cell(page, "a1")).toHaveAccessibleName(/kitten/);
    await place(page, "f6");

    await page.goto("/settings");
    await expect(page.getByText("works with the network off")).toBeVisible();
    for (const game of ["ataxx", "boop", "jaws"]) {
      // The computer moves first, and so needs its model.
      const seats = game === "jaws" ? ["human", "drifter"] : ["level:7", "human"];
      const { id } = await call(page, "POST", "/games", { game, seats });
      await expect.poll(async () => (await call(page, "GET", `/games/${id}`)).plies).toBeGreaterThan(0);
      await page.evaluate((id) => location.assign(`#/g/${id}`), id);
      await expect(page.getByRole("main", { name: game }).getByRole("grid")).toBeVisible();
    }
  });

  test("an update waits until the last tab has closed", async ({ page, host, context }) => {
    await startAtOneScreen(page);
    await installed(page);
    host.tamper = (name, file) => (name === "sw.js" ? `${file}\n// A newer release.` : file);
    const [newer] = await Promise.all([
      context.waitForEvent("serviceworker"),
      page.evaluate(async () => {
        window.undisturbed = true;
        await (await navigator.serviceWorker.ready).update();
      }),
    ]);
    const state = () => newer.evaluate(() => self.serviceWorker.state);
    await expect.poll(state).toBe("installed");
    await place(page, "a1");
    await page.getByRole("link", { name: /^Quit/ }).click();
    await page.getByRole("link", { name: "Settings" }).click();
    await expect(page.getByText("A newer Parlor has come")).toBeVisible();
    expect([await state(), await page.evaluate(() => window.undisturbed)]).toEqual(["installed", true]);

    await page.goto("about:blank");
    await expect.poll(state).toBe("activated");
    await page.goto("/");
    await expect(page.getByRole("region", { name: "Unfinished games" })).toBeVisible();
  });
});
