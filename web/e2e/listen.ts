import { build } from "vite";
import { ROOT } from "./build";
import { expect } from "./parlor";

const SLICES = 12;
const BANDS = [110, 170, 260, 390, 590, 880, 1320, 2000, 3000, 4500];
const MOST_ALIKE = 0.95;

/** Runs in the page: renders a sound offline, and measures its peak and its energy by band and time. */
async function measure({ sound, bands, slices, seconds }) {
  const rate = 22050;
  const context = new OfflineAudioContext(bands.length + 1, rate * seconds, rate);
  const merger = new ChannelMergerNode(context, { numberOfInputs: bands.length + 1 });
  const output = new GainNode(context);
  merger.connect(context.destination);
  output.connect(merger, 0, 0);
  bands.forEach((frequency, band) => {
    output
      .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 5 }))
      .connect(merger, 0, band + 1);
  });
  window.synth.schedule(sound, output, 0);
  const audio = await context.startRendering();
  const peak = audio.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  // Slices lengthen with time, so that short sounds are told apart as well as long ones.
  const edge = (slice) => Math.floor(audio.length * (slice / slices) ** 2);
  const print = bands.flatMap((_, band) =>
    Array.from({ length: slices }, (_, slice) => {
      const samples = audio.getChannelData(band + 1).subarray(edge(slice), edge(slice + 1));
      return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0));
    }),
  );
  return { peak, print };
}

function likeness(a, b) {
  return a.reduce((sum, value, i) => sum + value * b[i], 0) / (Math.hypot(...a) * Math.hypot(...b));
}

/** Renders each named sound, and expects it to be audible, unclipped and unlike the others. */
export async function expectDistinctSounds(page, sounds) {
  const lib = { entry: `${ROOT}web/src/kit/sound/synth.ts`, name: "synth", formats: ["iife"] };
  const [bundle] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  await page.addScriptTag({ content: bundle.output[0].code });
  const heard = new Map();
  for (const [name, sound] of Object.entries(sounds)) {
    const { peak, print } = await page.evaluate(measure, { sound, bands: BANDS, slices: SLICES, seconds: 3 });
    expect.soft(peak, `${name} is audible`).toBeGreaterThan(0.03);
    expect.soft(peak, `${name} is not clipped`).toBeLessThan(0.9);
    for (const [other, otherPrint] of heard) {
      expect.soft(likeness(print, otherPrint), `${name} is unlike ${other}`).toBeLessThan(MOST_ALIKE);
    }
    heard.set(name, print);
  }
}
