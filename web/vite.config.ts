import { defineConfig } from "vitest/config";

export default defineConfig({
  // The content security policy allows no fonts from data URLs.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, license: { fileName: "licences.txt" } },
  test: { include: ["src/**/*.test.ts"] },
});
