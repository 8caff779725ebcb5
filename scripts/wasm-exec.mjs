#!/usr/bin/env node
// Runs a Go test built for the browser, as `go test -exec`, with the kernel and the models that the site gives it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";

const inRepository = (path) => fs.readFileSync(new URL(`../internal/${path}`, import.meta.url));
async function parlorModel(name) {
  const [game, , kind] = name.split("-");
  return inRepository(`games/${game}/bot/${kind ?? "model"}.bin`);
}
Object.assign(globalThis, { fs, parlorModel });
await import(`${execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim()}/lib/wasm/wasm_exec.js`);

const go = Object.assign(new Go(), { argv: process.argv.slice(2), exit: process.exit });
const kernel = { pool: (a, b, c, d, e) => pool(a, b, c, d, e) };
const { instance } = await WebAssembly.instantiate(fs.readFileSync(go.argv[0]), { ...go.importObject, kernel });
const simd = await WebAssembly.instantiate(inRepository("engine/nn/kernel.wasm"), { go: { memory: instance.exports.mem } });
const { pool } = simd.instance.exports;
await go.run(instance);
