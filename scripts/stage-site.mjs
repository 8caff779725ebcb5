#!/usr/bin/env node
// Puts in .tools/site what the static site needs besides its pages, for web/src/site to import.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import zlib from "node:zlib";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const staged = ".tools/site";
fs.mkdirSync(staged, { recursive: true });

function go(args, env = {}) {
  return execFileSync("go", args, { encoding: "utf8", env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
}

/** Brotli saves a quarter on gzip, but is slow, so a file that has not changed is not done again. */
async function compress(plain, name) {
  const [sum, noted] = [createHash("sha256").update(plain).digest("hex"), `${staged}/${name}.sum`];
  if (fs.existsSync(noted) && fs.readFileSync(noted, "utf8") === sum) return;
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: 11, [zlib.constants.BROTLI_PARAM_LGWIN]: 24 };
  fs.writeFileSync(`${staged}/${name}.bin`, await promisify(zlib.brotliCompress)(plain, { params }));
  fs.writeFileSync(noted, sum);
}

/** A number as WebAssembly writes it, at the full five bytes. */
const leb128 = (number) => [0, 7, 14, 21, 28].map((shift) => ((number >> shift) & 127) | (shift < 28 ? 128 : 0));

/** Go cuts its data into 100,000 segments to leave out the zeros, which compress far better than the cuts. */
function joinSegments(wasm) {
  const DATA = 11;
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = wasm[at] > 127;
      value |= (wasm[at++] & 127) << shift;
    }
    return value;
  };
  let start = at;
  while (wasm[at++] !== DATA) {
    const length = number();
    start = at += length;
  }
  number();
  // Each is: memory 0, i32.const OFFSET, end, and its bytes.
  const segments = Array.from({ length: number() }, () => {
    const [, , offset, , length] = [number(), number(), number(), number(), number()];
    return { offset, bytes: wasm.subarray(at, (at += length)) };
  });
  const data = Buffer.alloc(segments.at(-1).offset + segments.at(-1).bytes.length);
  for (const { offset, bytes } of segments) bytes.copy(data, offset);
  const head = [1, 0, 0x41, 0, 0x0b, ...leb128(data.length)];
  return Buffer.concat([wasm.subarray(0, start), Buffer.from([DATA, ...leb128(head.length + data.length), ...head]), data, wasm.subarray(at)]);
}

const program = `${staged}/parlor.wasm`;
go(["build", "-pgo=off", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "."], { GOOS: "js", GOARCH: "wasm" });
const compressing = [compress(joinSegments(fs.readFileSync(program)), "parlor")];
for (const game of fs.readdirSync("internal/games")) {
  for (const [name, path] of Object.entries({ model: "bot/model.bin", "model-blocked": "bot/blocked.bin", "model-rated": "bot/rated.bin", book: "tutor/book.jsonl" })) {
    const file = `internal/games/${game}/${path}`;
    if (fs.existsSync(file)) compressing.push(compress(fs.readFileSync(file), `${game}-${name}`));
  }
}

const decoder = fs.readFileSync("web/node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm");
fs.writeFileSync(`${staged}/decoder.bin`, zlib.gzipSync(decoder, { level: 9 }));
fs.writeFileSync(`${staged}/wasm_exec.js`, fs.readFileSync(`${go(["env", "GOROOT"]).trim()}/lib/wasm/wasm_exec.js`));
const version = spawnSync("git", ["describe", "--tags", "--always"], { encoding: "utf8" }).stdout?.trim();
fs.writeFileSync(`${staged}/catalog.json`, go(["run", "./tools/catalog", version || "development"]));

// The pages' build knows its own libraries, but not the worker's.
const modules = go(["list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}/LICENSE\n{{end}}{{end}}", "."], { GOOS: "js", GOARCH: "wasm" });
const licences = [...new Set(modules.trim().split("\n")), "brotli-dec-wasm web/node_modules/brotli-dec-wasm/LICENSE-MIT.txt"].map((line) => {
  const [, name, file] = line.match(/(\S+) (.+)/);
  return `\n## ${name}\n\n${fs.readFileSync(file, "utf8")}`;
});
fs.writeFileSync(`${staged}/licences.txt`, licences.join(""));
await Promise.all(compressing);
