import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

const frame = (position) => ({ view: { position } });
const showing = (playback) => playback.scene.value.view.position;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the next move waits until the last has been acted out", async () => {
  const playback = new Playback(frame("start"));
  playback.push([frame("one"), frame("two")]);
  expect(playback.scene.value.fresh.before.position).toBe("start");
  playback.scene.value.fresh.stage.pause(500);
  await vi.advanceTimersByTimeAsync(499);
  expect(showing(playback)).toBe("one");
  await vi.advanceTimersByTimeAsync(100);
  expect([showing(playback), playback.busy.value]).toEqual(["two", false]);
});

test("catching up shows the newest position at once, with nothing left to act out", async () => {
  const playback = new Playback(frame("start"));
  playback.push([frame("one"), frame("two"), frame("three")]);
  const { stage } = playback.scene.value.fresh;
  playback.catchUp();
  expect([showing(playback), playback.scene.value.fresh, stage.skipped]).toEqual(["three", undefined, true]);
  await vi.runAllTimersAsync();
  expect(showing(playback)).toBe("three");
});

test("a move that was waiting its turn is forgotten by a cut, as after an undo", async () => {
  const playback = new Playback(frame("start"), () => 300);
  playback.push([frame("undone")]);
  playback.cut(frame("earlier"));
  await vi.runAllTimersAsync();
  expect(showing(playback)).toBe("earlier");
});

test("a long backlog is skipped", () => {
  const playback = new Playback(frame("start"));
  playback.push(Array.from({ length: 40 }, (_, i) => frame(i)));
  expect([showing(playback), playback.busy.value]).toEqual([39, false]);
});
