import { defineConfig } from "@playwright/test";
import { onPath } from "./e2e/on-path";

/** The Chromium on PATH (the headless shell is much the lightest), or else (as undefined) the one that Playwright installed. */
const executablePath: string | undefined = onPath(
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
);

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
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-background-networking"] },
  },
  projects: [
    { name: "play", testMatch: "**/*.spec.ts" },
    { name: "bench", testMatch: "**/*.bench.ts", workers: 1 },
  ],
});
