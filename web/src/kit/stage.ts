import { EASE, reducedMotion } from "./motion";
import { type Playing, play } from "./sound/mixer";
import type { Sound } from "./sound/synth";

const FADE_MS = 180;

/**
 * Where one move is acted out. The board already shows the position after the
 * move, and animations lead up to it, so skipping is always safe.
 */
export class Stage {
  private readonly skipping = new AbortController();
  private readonly acts: Promise<unknown>[] = [];
  private readonly speed: number;

  constructor(speed = 1) {
    this.speed = speed;
  }

  get skipped(): boolean {
    return this.skipping.signal.aborted;
  }

  /** Animates an element; with reduced motion it fades in instead. Resolves when done or skipped. */
  animate(
    element: Element | null | undefined,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
  ): Promise<void> {
    if (!element || this.skipped) return Promise.resolve();
    const animation = reducedMotion.peek()
      ? element.animate({ opacity: [0], offset: [0] }, FADE_MS)
      : element.animate(keyframes, { easing: EASE.inOut, fill: "backwards", ...timing });
    animation.playbackRate = this.speed;
    this.onSkip(() => animation.finish());
    return this.track(animation.finished);
  }

  sound(sound: Sound, playing: Playing = {}): void {
    if (this.skipped) return;
    const delay = (playing.delay ?? 0) / this.speed;
    const due = performance.now() + delay;
    const stop = play(sound, { ...playing, delay });
    this.onSkip(() => performance.now() < due && stop());
  }

  /** Holds the stage for a while. Resolves early if skipped. */
  pause(ms: number): Promise<void> {
    if (this.skipped) return Promise.resolve();
    return this.track(
      new Promise<void>((resolve) => {
        setTimeout(resolve, ms / this.speed);
        this.onSkip(resolve);
      }),
    );
  }

  /** Holds the stage until a longer script ends. */
  track(act: Promise<unknown>): Promise<void> {
    // An animation whose element has gone rejects, which is just another way to end.
    const ended = act.then(
      () => {},
      (error: unknown) => {
        if (!(error instanceof DOMException)) reportError(error);
      },
    );
    this.acts.push(ended);
    return ended;
  }

  skip(): void {
    this.skipping.abort();
  }

  /** Resolves once everything put on the stage has ended. */
  async finished(): Promise<void> {
    for (const act of this.acts) await act;
  }

  private onSkip(listener: () => void): void {
    this.skipping.signal.addEventListener("abort", () => listener(), { once: true });
  }
}
