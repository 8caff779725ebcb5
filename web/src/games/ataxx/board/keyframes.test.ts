import { expect, test } from "vitest";
import { during, FLIGHT, leaping, wayBetween } from "./keyframes";

const poses = leaping(wayBetween("a4", "c4")).map(({ offset, transform }) => {
  const [x, y, wide, tall] = transform.match(/-?[\d.]+(e-\d+)?/g).map(Number);
  return { offset, x, y, wide, tall };
});
const flight = poses.filter(({ offset }) => offset >= FLIGHT.start && offset <= FLIGHT.end);

test("a jump goes from its cell to rest, along an arc", () => {
  expect(poses[0]).toMatchObject({ x: -200, wide: 1, tall: 1 });
  expect(poses.at(-1)).toEqual({ offset: 1, x: 0, y: 0, wide: 1, tall: 1 });
  expect(flight[(flight.length - 1) / 2].y).toBeLessThan(-50);
});

test("a jump is slow in and slow out", () => {
  const strides = flight.slice(1).map(({ x }, i) => x - flight[i].x);
  expect(Math.max(strides[0], strides.at(-1))).toBeLessThan(Math.max(...strides) / 4);
});

test("a jump squashes, stretches and squashes again", () => {
  const shapes = poses.map(({ wide, tall }) => (wide > 1.5 * tall ? "_" : tall > 1.2 * wide ? "|" : ""));
  expect(shapes.join("")).toMatch(/^_\|+_$/);
});

test("a part of a move holds its first pose until its time, and its last one after", () => {
  const fading = [
    { offset: 0, opacity: 1 },
    { offset: 0.5, opacity: 0 },
  ];
  expect(during(fading, 0.25, 0.75)).toEqual([
    { offset: 0, opacity: 1 },
    { offset: 0.25, opacity: 1 },
    { offset: 0.5, opacity: 0 },
    { offset: 1, opacity: 0 },
  ]);
});
