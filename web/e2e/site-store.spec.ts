import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ROOT } from "./build";
import { expect, test } from "./parlor";

test("the browser's store passes its Go tests, on a real IndexedDB", async ({ page, host }) => {
  test.slow();
  const tests = `${ROOT}.tools/indexeddb.test`;
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  execFileSync("go", ["test", "-c", "-trimpath", "-o", tests, "./internal/store/indexeddb"], {
    cwd: ROOT,
    env,
  });
  host.tamper = (name) => (name === "index.html" ? "<!doctype html>" : readFileSync(tests));
  const said = [];
  page.on("console", (message) => said.push(message.text()));
  await page.goto("/");
  await page.addScriptTag({ path: `${ROOT}.tools/site/wasm_exec.js` });
  await page.evaluate(async () => {
    const go = Object.assign(new window.Go(), { argv: ["test", "-test.v"] });
    const program = await (await fetch("sw.js")).arrayBuffer();
    await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  });
  expect(said.join("\n")).toMatch(/--- PASS: TestConformance .*\nPASS$/s);
});
