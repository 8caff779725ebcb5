import { appendFileSync, readFileSync } from "node:fs";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig, type Plugin } from "vitest/config";

const forSite: Plugin = {
  name: "site",
  transformIndexHtml: { order: "pre", handler: (page) => page.replace("/src/main.tsx", "/src/site/main.ts") },
  generateBundle(_, files) {
    // The worker loads its own gzipped copy of the decoder.
    for (const name of Object.keys(files)) if (name.includes("brotli_dec_wasm")) delete files[name];
  },
  writeBundle: ({ dir }) =>
    appendFileSync(`${dir}/licences.txt`, readFileSync("../.tools/site/licences.txt")),
};

/** The usual build is dist, which the server embeds. The mode "site" builds the static site. */
export default defineConfig(({ mode }) => {
  const site = mode === "site";
  return {
    base: site ? "./" : "/",
    build: {
      ...(site && { outDir: "../site", emptyOutDir: true }),
      // The content security policy allows no fonts from data URLs.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: "licences.txt" },
    },
    worker: { format: "es" },
    plugins: [
      site && forSite,
      VitePWA({
        strategies: "injectManifest",
        srcDir: "src",
        filename: "sw.ts",
        manifest: false,
        injectRegister: false,
        injectManifest: {
          globPatterns: ["**/*.{html,js,css,svg,png,woff2,webmanifest,txt,wasm,bin}"],
          maximumFileSizeToCacheInBytes: 8 << 20,
          rollupFormat: "iife",
        },
      }),
    ],
    test: { include: ["src/**/*.test.ts"] },
  };
});
