import { rmSync } from "node:fs";
import { loadavg } from "node:os";
import { atOneScreen, centreOf, EIGHT_TO_CONVERT } from "./ataxx";
import { cell, expect, Parlor, test } from "./parlor";

const ROUNDS = 5;
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const BUDGET_MS = 17;
/** Another build of Parlor, to measure in turn with this one. */
const { BESIDE } = process.env;

/** Runs in the page: notes whether something matches in the first frame after the next click. */
function watchNextFrame(selector) {
  window.seen = new Promise((resolve) => {
    const look = () => requestAnimationFrame(() => resolve(document.querySelector(selector) !== null));
    window.addEventListener("click", look, { capture: true, once: true });
  });
}

/** Runs in the page: marks every frame in the trace, from the next click until the last piece has turned. */
function markFrames() {
  window.acted = new Promise((resolve) => {
    let turning = false;
    let turned = false;
    const frame = () => {
      console.timeStamp("frame");
      if (turned) return resolve();
      const lastPiece = !turning && document.querySelector(".former:last-child");
      if (lastPiece) {
        turning = true;
        lastPiece.getAnimations()[0].addEventListener("finish", () => {
          turned = true;
        });
      }
      requestAnimationFrame(frame);
    };
    const begin = () => {
      console.timeStamp("frame");
      requestAnimationFrame(frame);
    };
    window.addEventListener("click", begin, { capture: true, once: true });
  });
}

/** Each frame's main-thread work, in milliseconds of CPU time and of the wall clock. */
function workByFrame(events) {
  const marks = events.filter(({ name, args }) => name === "TimeStamp" && args.data.message === "frame");
  const { pid, tid } = marks[0];
  const mainThread = events.filter((event) => event.pid === pid && event.tid === tid);
  const tasks = mainThread.filter(({ name }) => name === "RunTask");
  // A frame's work is the task that holds its mark, and all that follow until the next such task.
  const starts = marks.map(
    (mark) => tasks.findLast(({ ts, dur }) => ts <= mark.ts && mark.ts <= ts + dur).ts,
  );
  return starts.slice(1).map((end, i) => {
    const own = mainThread.filter(({ ts }) => ts >= starts[i] && ts < end);
    const total = (field, ...names) =>
      own.reduce((sum, event) => sum + (names.includes(event.name) ? (event[field] ?? 0) : 0), 0) / 1000;
    return {
      cpu: total("tdur", "RunTask"),
      wall: total("dur", "RunTask"),
      script: total("tdur", "FunctionCall"),
      drawing: total("tdur", "Layout", "Paint"),
    };
  });
}

function summary(frames, clock) {
  const times = frames.map((frame) => frame[clock]);
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  const within = (100 * times.filter((ms) => ms < BUDGET_MS).length) / times.length;
  return {
    frames: times.length,
    median: at(0.5),
    p95: at(0.95),
    worst: at(1),
    "% under 17 ms": Number(within.toFixed(1)),
  };
}

/** The work of one conversion, which depends little on how many frames a busy machine draws. */
function work(frames) {
  const mean = (part) => Number((frames.reduce((sum, frame) => sum + frame[part], 0) / ROUNDS).toFixed(1));
  return { script: mean("script"), "layout and paint": mean("drawing") };
}

test("a click shows in the next frame", async ({ page, parlor }) => {
  await parlor.open(page, atOneScreen());
  const feedback = [
    ["a7", "[role=grid]:has([aria-selected=true]) .clone-target"],
    ["b6", "[role=grid]:not(:has([aria-selected=true]))"],
  ];
  for (const [name, selector] of feedback) {
    await page.evaluate(watchNextFrame, selector);
    await cell(page, name).click();
    expect(await page.evaluate(() => window.seen), `the click on ${name}`).toBe(true);
  }
});

/** Makes the jump once, and returns the work in each of its frames. */
async function conversion(page, parlor, rival) {
  const browser = page.context().browser();
  const devtools = await page.context().newCDPSession(page);
  await parlor.open(page, { game: "ataxx", seats: ["human", rival], position: EIGHT_TO_CONVERT, seed: 1 });
  await cell(page, "b6").click();
  await page.mouse.move(...(await centreOf(page, "d4")));
  await expect(page.getByText("+8")).toBeVisible();
  await page.mouse.down();
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(markFrames);
  await page.mouse.up();
  await page.evaluate(() => window.acted);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return workByFrame(JSON.parse(await browser.stopTracing()).traceEvents);
}

for (const [rival, against] of [
  ["human", "at one screen"],
  ["level:5", "against a character"],
]) {
  test(`the frames of an eight-piece conversion ${against}, with the CPU slowed ${SLOWDOWN} times`, async ({
    page,
    parlor,
  }) => {
    test.slow();
    const other = BESIDE && new Parlor([], BESIDE);
    const [ours, theirs] = [[], []];
    try {
      if (other) await other.start();
      // In one page, the build that went first would warm it for the other.
      const otherPage = other && (await page.context().browser().newPage({ viewport: page.viewportSize() }));
      for (let round = 0; round < ROUNDS; round++) {
        ours.push(...(await conversion(page, parlor, rival)));
        if (other) theirs.push(...(await conversion(otherPage, other, rival)));
      }
    } finally {
      if (other) await other.stop().then(() => rmSync(other.data, { recursive: true }));
    }
    console.log(`Milliseconds a frame in ${ROUNDS} rounds, at a load average of ${loadavg()[0].toFixed(1)}`);
    const cpu = summary(ours, "cpu");
    console.table({
      "CPU time": cpu,
      "wall clock": summary(ours, "wall"),
      ...(other && { "CPU time, other build": summary(theirs, "cpu") }),
    });
    console.table({ "CPU ms a conversion": work(ours), ...(other && { "other build": work(theirs) }) });
    expect(cpu.p95, "a busy machine draws few frames, and inflates this").toBeLessThan(BUDGET_MS);
  });
}
