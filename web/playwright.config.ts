import { defineConfig } from "@playwright/test";
import { onPath } from "./e2e/on-path";

/** The Chromium on PATH (the headless shell is much the lightest), or else (as undefined) the one that Playwright installed. */
const executablePath: string | undefined = onPath(
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
);

/**
 * The specs that also run against the static site. The rest, like the tests tagged @served or @looks,
 * need a server, or only look at and listen to pages that both builds share.
 */
const ON_THE_SITE = [
  "site*",
  "shell",
  "progress",
  "presses",
  "coach-*",
  "ataxx",
  "ataxx-{editor,finish}",
  "boop",
  "jaws",
  "jaws-{editor,puzzles,season}",
];

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/build.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // Only the tests of installing wait for every file to be kept.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-background-networking"] },
  },
  projects: [
    { name: "play", testMatch: "**/*.spec.ts", testIgnore: "**/site*.spec.ts" },
    {
      name: "site",
      // Drawing motion with no GPU is most of a test's cost, and both builds share it.
      use: { alone: true, contextOptions: { reducedMotion: "reduce" } },
      testMatch: ON_THE_SITE.map((name) => `**/${name}.spec.ts`),
      grepInvert: /@served|@looks/,
    },
    { name: "bench", testMatch: "**/*.bench.ts", workers: 1 },
  ],
});
