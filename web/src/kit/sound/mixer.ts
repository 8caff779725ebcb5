import { effect } from "@preact/signals";
import { preference } from "../preferences";
import { lengthOf, prepare, type Sound, schedule } from "./synth";

export type Channel = "effects" | "voices" | "music";

export const volumes = preference<Record<Channel, number>>("volumes", {
  effects: 0.8,
  voices: 0.7,
  music: 0.5,
});
export const muted = preference("muted", false);

/** More sounds than this at once are dropped, so that they never pile up. */
const MOST_AT_ONCE = 24;
const PITCH_SPREAD_CENTS = 40;
const FADE_SECONDS = 0.02;

let channels: Record<Channel, GainNode> | undefined;
let sounding = 0;

function openChannels(): Record<Channel, GainNode> {
  // On iOS, the sounds mix with the player's own music instead of stopping it.
  if ("audioSession" in navigator) (navigator.audioSession as { type: string }).type = "ambient";
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 16, attack: 0.002 });
  limiter.connect(context.destination);
  setTimeout(prepare, 0, context);
  const open = (channel: Channel): GainNode => {
    const level = new GainNode(context, { gain: 0 });
    level.connect(limiter);
    effect(() => {
      level.gain.setTargetAtTime(muted.value ? 0 : volumes.value[channel], context.currentTime, FADE_SECONDS);
    });
    return level;
  };
  return { effects: open("effects"), voices: open("voices"), music: open("music") };
}

/** Browsers allow sound only after a gesture, so the mixer opens on the first. */
export function openOnGesture(): void {
  const wake = (): void => {
    channels ??= openChannels();
    void (channels.effects.context as AudioContext).resume();
  };
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) window.addEventListener(gesture, wake, true);
}

export interface Playing {
  channel?: Channel;
  /** Milliseconds to wait first. */
  delay?: number;
}

/** Plays a sound and returns a function that stops it. A sound that cannot be heard now is dropped. */
export function play(sound: Sound, { channel = "effects", delay = 0 }: Playing = {}): () => void {
  const output = channels?.[channel];
  if (output?.context.state !== "running" || muted.peek() || sounding >= MOST_AT_ONCE) return () => {};
  const context = output.context;
  const fader = new GainNode(context);
  fader.connect(output);
  const cents = channel === "music" ? 0 : (Math.random() - 0.5) * PITCH_SPREAD_CENTS;
  schedule(sound, fader, context.currentTime + delay / 1000, cents);
  sounding++;
  setTimeout(
    () => {
      sounding--;
      fader.disconnect();
    },
    delay + 1000 * lengthOf(sound) + 100,
  );
  return () => fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
}

export interface Bar {
  sound: Sound;
  seconds: number;
}

/** Plays bar after bar, asking for each just before it is due, until stopped. */
export function playMusic(nextBar: (number: number) => Bar): () => void {
  const leadMs = 150;
  let due = performance.now() + leadMs;
  let bars = 0;
  let timer: ReturnType<typeof setTimeout>;
  let latest: (() => void)[] = [];
  const queue = (): void => {
    const bar = nextBar(bars++);
    const now = performance.now();
    due = Math.max(due, now);
    if (!document.hidden)
      latest = [...latest.slice(-1), play(bar.sound, { channel: "music", delay: due - now })];
    due += 1000 * bar.seconds;
    timer = setTimeout(queue, due - now - leadMs);
  };
  queue();
  return () => {
    clearTimeout(timer);
    for (const stop of latest) stop();
  };
}
