import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The first of these programs that is on PATH. */
function onPath(...names: string[]): string | undefined {
  return names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The headless shell is much the lightest. With none on PATH, Playwright uses the one that it installed. */
const CHROMIUM = {
  executablePath: onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-background-networking"],
};

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/build.ts",
  fullyParallel: true,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: CHROMIUM,
  },
  projects: [
    { name: "play", testMatch: "**/*.spec.ts" },
    {
      name: "firefox",
      testMatch: "**/*.firefox.ts",
      // This channel drives a stock Firefox, over WebDriver BiDi.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: onPath("firefox-esr", "firefox") },
      },
    },
    { name: "bench", testMatch: "**/*.bench.ts", workers: 1 },
  ],
});
