import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import { PROGRAM } from "./build";
import { PlainHost } from "./plain-host";

/** A real server with a data folder of its own. */
export class Parlor {
  data = mkdtempSync(join(tmpdir(), "parlor-"));
  url = "";
  flags;
  program;
  child;

  constructor(flags, program = PROGRAM) {
    this.program = program;
    // Chance is the same in every run, except on a shared server, which takes no seed.
    this.flags = flags.includes("--share") ? flags : ["--seed", "1", ...flags];
  }

  async start(env = {}) {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["serve", "--no-open", "--addr", address, "--data", this.data, ...this.flags];
    this.child = spawn(this.program, args, {
      cwd: this.data,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [line] = await once(createInterface(this.child.stdout), "line");
    this.url = line.match(/http:\/\/[^\s/]+/)[0];
  }

  async stop() {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async send(path, init) {
    const response = await fetch(`${this.url}/api${path}`, init);
    return { ok: response.ok, text: await response.text() };
  }

  async call(method, path, body = undefined, token = undefined) {
    const headers = {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const { ok, text } = await this.send(path, { method, headers, body: JSON.stringify(body) });
    expect(ok, text).toBe(true);
    return text ? JSON.parse(text) : undefined;
  }

  /** Makes a game and opens it. Returns its id and tokens. */
  async open(page, game, query = "") {
    const seating = await this.call("POST", "/games", game);
    await page.goto(`${this.url}/g/${seating.id}${query}`);
    return seating;
  }

  /** Seats for the game on a page, for a test that started it by clicking. */
  async seatsAt(page) {
    await page.waitForURL(/\/g\//);
    return this.call("POST", `/games/${page.url().match(/\/g\/(\w+)/)[1]}/tokens`);
  }

  view({ id, tokens }, seat = 0) {
    return this.call("GET", `/games/${id}`, undefined, tokens[seat]);
  }

  /** The seat's view, once the game is past that revision and it is the seat's turn or over. */
  async turn({ id, tokens }, after = -1, seat = 0) {
    let view = await this.view({ id, tokens }, seat);
    while (view.rev <= after || (view.moves.length === 0 && !view.outcome)) {
      view = await this.call("GET", `/games/${id}?after=${view.rev}`, undefined, tokens[seat]);
    }
    return view;
  }
}

/** The static site's Parlor, which runs in a tab of its own beside the test's. */
class ParlorInTab extends Parlor {
  tab;

  constructor(url, tab) {
    super([]);
    this.url = url;
    this.tab = tab;
  }

  async start() {
    await this.tab.goto(`${this.url}/about`);
  }

  async stop() {
    await this.tab.goto("about:blank");
  }

  open(page, game, query = "") {
    return super.open(page, { seed: 1, ...game }, query);
  }

  send(path, init) {
    return this.tab.evaluate(
      async ([path, init]) => {
        const response = await window.parlor.fetch(`/api${path}`, init);
        return { ok: response.ok, text: await response.text() };
      },
      [path, init],
    );
  }
}

/** Makes page.goto("/settings") load the static site's page afresh, as it would a server's. */
function visitAfterHash(page, site) {
  const goto = page.goto.bind(page);
  page.goto = async (to) => (await goto(to.startsWith("/") ? `${site}#${to}` : to)) ?? page.reload();
}

/** Gives each test its own Parlor, on a server or `alone` in the browser, and fails it on an uncaught error or a breach of the security policy. */
export const test = base.extend({
  flags: [[], { option: true }],
  alone: [false, { option: true }],
  /** What the browser talks to: a Parlor, or a plain host of the site's files. */
  host: async ({ flags, alone }, use) => {
    const host = alone ? new PlainHost() : new Parlor(flags);
    await host.start();
    await use(host);
    await (alone ? host.stop() : host.remove());
  },
  parlor: async ({ host, alone, context }, use) => {
    if (!alone) return use(host);
    const parlor = new ParlorInTab(`${host.url}#`, await context.newPage());
    await parlor.start();
    await use(parlor);
    await parlor.remove();
  },
  /** Opens a page in a browser that shares nothing with the others. */
  stranger: async ({ browser }, use) => {
    const pages = [];
    await use(async (address) => {
      const page = await browser.newPage();
      pages.push(page);
      await page.goto(address);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
  },
  baseURL: ({ host }, use) => use(host.url),
  page: async ({ page, host, alone }, use) => {
    if (alone) visitAfterHash(page, host.url);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export function cell(page, name) {
  return page.locator(`[role=gridcell][aria-label^="${name},"]`);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}
