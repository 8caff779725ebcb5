import { VOICES } from "../src/games/ataxx/characters/voices";
import { attractBar } from "../src/games/ataxx/music";
import {
  CUES,
  cloneSound,
  conversionSound,
  jumpSound,
  PAINT,
  PASS,
  SELECT,
  UNSELECT,
} from "../src/games/ataxx/sounds";
import { MOODS } from "../src/kit/mood";
import { REFUSAL } from "../src/kit/sound/cues";
import { phrase } from "../src/kit/sound/voice";
import { atOneScreen, expectCells, move } from "./ataxx";
import { expectDistinctSounds } from "./listen";
import { cell, expect, test } from "./parlor";

test("every sound is audible, unclipped and unlike the others", async ({ page }) => {
  const ripple = Array.from({ length: 8 }, (_, order) =>
    conversionSound(0, order).map((note) => ({ ...note, at: order * 0.07 })),
  );
  await expectDistinctSounds(page, {
    "coral's clone": cloneSound(0),
    "coral's jump": jumpSound(0),
    "cyan's clone": cloneSound(1),
    "cyan's jump": jumpSound(1),
    "coral's conversion": conversionSound(0, 0),
    "cyan's conversion": conversionSound(1, 0),
    "eight conversions": ripple.flat(),
    selection: SELECT,
    unselection: UNSELECT,
    pass: PASS,
    refusal: REFUSAL,
    paint: PAINT,
    music: attractBar(8).sound,
    ...CUES,
  });
});

test("each character has a voice of its own, in every mood", async ({ page }) => {
  const phrases = Object.entries(VOICES).flatMap(([name, voice]) =>
    MOODS.map((mood) => [`${name}, ${mood}`, phrase(voice, mood)]),
  );
  await expectDistinctSounds(page, Object.fromEntries(phrases));
});

/** Counts the notes that the page starts, if they lead to the speakers. */
function countNotes() {
  const outputs = new Map();
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (output) {
    outputs.set(this, output);
    return connect.call(this, output);
  };
  const started = [];
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (when) {
    started.push(this);
    start.call(this, when);
  };
  const heard = (node) =>
    node instanceof AudioDestinationNode || (outputs.has(node) && heard(outputs.get(node)));
  window.notes = () => started.filter(heard).length;
}

test("sound starts on a gesture with no backlog, and a reconnection or a reload replays none", async ({
  page,
  parlor,
}) => {
  await page.addInitScript(countNotes);
  const notes = () => page.evaluate(() => window.notes());
  const seats = await parlor.open(page, atOneScreen());
  await expectCells(page, { b6: "empty" });
  await parlor.call("POST", `/games/${seats.id}/moves`, { rev: 0, move: "b6" }, seats.tokens[0]);
  await expectCells(page, { b6: "coral piece, last move" });
  await page.getByText("Cyan to move").click();
  expect(await notes()).toBe(0);

  await expect(async () => {
    await cell(page, "a1").click();
    expect(await notes()).toBeGreaterThan(0);
  }).toPass();
  const before = await notes();
  await move(page, "g7", "f6");
  await expectCells(page, { f6: "cyan piece, last move" });
  expect(await notes()).toBeGreaterThan(before + SELECT.length);

  const settled = await notes();
  await parlor.stop();
  await expect(page.locator(".banner.offline")).toBeAttached();
  await parlor.start();
  await expect(page.locator(".banner.offline")).toHaveCount(0);
  await expectCells(page, { f6: "cyan piece, last move" });
  expect(await notes()).toBe(settled);

  await move(page, "b6", "d5");
  await expectCells(page, { d5: "coral piece, last move" });
  await page.reload();
  await expectCells(page, { b6: "empty", d5: "coral piece, last move" });
  await page.getByText("Cyan to move").click();
  await expect(page.locator(".scenery")).toHaveCount(0);
  expect(await notes()).toBe(0);
});
