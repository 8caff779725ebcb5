import { decompress, initSync } from "brotli-dec-wasm/web";
import kernelFile from "../../../internal/engine/nn/kernel.wasm?url";
import type { Appointment, Asked, Part } from "./messages";

// scripts/stage-site.mjs makes these: Go's own loader, and the program and each game's models and book, compressed.
import.meta.glob("../../../.tools/site/wasm_exec.js", { eager: true });
const FILES = import.meta.glob<string>("../../../.tools/site/*.bin", {
  eager: true,
  query: "?url",
  import: "default",
});

declare const Go: new () => {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

const RETRY_MS = 2000;

/** Parlor's Go, running. */
export interface Program {
  serve(asked: Asked): void;
  cancel(id: string): void;
}

/** Why the program cannot answer. One with no code may mend itself. */
export class Refusal extends Error {
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

function addressOf(name: string): string | undefined {
  return Object.entries(FILES).find(([path]) => path.endsWith(`/${name}.bin`))?.[1];
}

async function download(address = ""): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address}: ${response.status}`);
  return response;
}

let decoder: Promise<unknown> | undefined;

/** Not every browser's DecompressionStream knows Brotli, so a decoder comes too, gzipped. */
async function loadDecoder(): Promise<void> {
  const { body } = await download(addressOf("decoder"));
  initSync({ module: await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer() });
}

/** The large files are inflated here, since a plain host does not compress them. */
async function inflate(name: string): Promise<Uint8Array<ArrayBuffer>> {
  decoder ??= loadDecoder().catch((error: unknown) => {
    decoder = undefined;
    throw error;
  });
  const [packed] = await Promise.all([download(addressOf(name)).then((file) => file.arrayBuffer()), decoder]);
  return decompress(new Uint8Array(packed)) as Uint8Array<ArrayBuffer>;
}

const models = new Map<string, Promise<Uint8Array>>();

async function fetchModel(name: string): Promise<Uint8Array> {
  for (;;) {
    try {
      return await inflate(name);
    } catch {
      await new Promise((again) => setTimeout(again, RETRY_MS));
    }
  }
}

/** A model, if there is one of that name. It is downloaded once, however long that takes. */
function modelOf(name: string): Promise<Uint8Array> | undefined {
  if (!models.has(name) && addressOf(name)) models.set(name, fetchModel(name));
  return models.get(name);
}

/** Most opponents play with the rated model, so it comes before the strongest. */
export async function prepareModels(game: string): Promise<void> {
  await modelOf(`${game}-model-rated`);
  await Promise.all([modelOf(`${game}-model`), modelOf(`${game}-model-blocked`)]);
}

async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
  type Kernel = (a: number, b: number, c: number, d: number, e: number) => void;
  // The program calls the kernel, which works on the program's memory.
  const kernel: { pool: Kernel } = {
    pool: (a, b, c, d, e) => pool(a, b, c, d, e),
  };
  const [{ instance }, simd] = await Promise.all([
    inflate("parlor").then((bytes) => WebAssembly.instantiate(bytes, { ...imports, kernel })),
    download(kernelFile).then((response) => response.arrayBuffer()),
  ]);
  const { exports } = (
    await WebAssembly.instantiate(simd, { go: { memory: instance.exports.mem as WebAssembly.Memory } })
  ).instance;
  const pool = exports.pool as Kernel;
  return instance;
}

/** Downloads the program and starts it. The other side of `parlorHost` is internal/worker. */
export async function startProgram(
  { site, version }: Appointment,
  answer: (id: string, part: Part) => void,
): Promise<Program> {
  const go = new Go();
  const instance = await instantiate(go.importObject).catch((error: unknown) => {
    throw typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError
      ? new Refusal(
          "this browser cannot run Parlor, which needs WebAssembly with SIMD: try a newer one",
          "old_browser",
        )
      : new Refusal("Parlor has not finished downloading: check that the network is on");
  });
  return new Promise((resolve, reject) => {
    let running = false;
    const ready = (serve: Program["serve"], cancel: Program["cancel"]): void => {
      running = true;
      resolve({ serve, cancel });
    };
    const failed = (message: string, code: string): void => reject(new Refusal(message, code));
    Object.assign(globalThis, {
      parlorModel: modelOf,
      parlorBook: (game: string) => inflate(`${game}-book`).catch(() => null),
      parlorHost: { database: site, version, answer, ready, failed },
    });
    // The keeper hears of this, and starts another worker.
    go.run(instance).finally(() => running && reportError(new Error("Parlor has stopped")));
  });
}
