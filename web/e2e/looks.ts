import AxeBuilder from "@axe-core/playwright";
import { expect } from "./parlor";

export const WINDOWS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 1280, height: 800 },
  { width: 3840, height: 2160 },
];

export const DENSITIES = [0.5, 1, 2, 2.5];

/** Runs in the page: lists the parts that leave the window, spill their content or lie on one another. */
function layoutFaults(selector) {
  const slack = 1;
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) =>
    part.getAttribute("aria-label") ?? `${part.className} "${part.textContent.slice(0, 20)}"`;
  const faults = parts.length === 0 ? [`nothing matches ${selector}`] : [];
  const page = document.querySelector("main");
  if (page.scrollHeight > page.clientHeight + slack || page.scrollWidth > page.clientWidth + slack) {
    faults.push("the page scrolls");
  }
  for (const [i, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    if (Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -slack) {
      faults.push(`${name(part)} leaves the window`);
    }
    if (part.children.length === 0 && part.scrollWidth > part.clientWidth + slack)
      faults.push(`${name(part)} is cut short`);
    for (const other of parts.slice(0, i).filter((earlier) => !earlier.contains(part))) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > slack && down > slack) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  return faults;
}

const TABLE_PARTS = ".fitted, .player-card, .player-card :is(h2, .clock, .avatar), .table-status p, .button";

/** Expects nothing to be clipped or overlapped, and the page not to scroll. */
export async function expectTidy(page, selector = TABLE_PARTS) {
  await expect.poll(() => page.evaluate(layoutFaults, selector)).toEqual([]);
}

/** Expects every cell's edges to fall on device pixels. */
export async function expectCrisp(page) {
  const worst = () =>
    page.getByRole("gridcell").evaluateAll((cells) => {
      const edges = cells.flatMap((cell) => {
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        return [left, top, right, bottom].map((edge) => edge * devicePixelRatio);
      });
      return edges.length === 0 ? 1 : Math.max(...edges.map((edge) => Math.abs(edge - Math.round(edge))));
    });
  await expect.poll(worst).toBeLessThan(0.25);
}

export async function expectAccessible(page) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join("; ")}`)).toEqual(
    [],
  );
}
