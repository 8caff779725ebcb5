import { render } from "preact";
import type { Place } from "../../../kit/cells";
import type { Sound } from "../../../kit/sound/synth";
import type { Stage } from "../../../kit/stage";
import { FOAM, RIPPLE, SPLASH } from "../art/pieces";
import { type Art, Sprite } from "../art/sprite";
import { placed } from "./terrain-map";

/** A transform that moves a cell-sized box by so many cells. */
export function by(across: number, down: number, rest = ""): string {
  return `translate(${100 * across}%, ${100 * down}%) ${rest}`;
}

export function towards(from: Place, to: Place): string {
  return by(to.column - from.column, to.row - from.row);
}

/** The map as a theatre: short-lived props, each cued at some milliseconds into a move. */
export class Props {
  readonly stage: Stage;
  private readonly map: Element;

  constructor(stage: Stage, map: Element) {
    this.stage = stage;
    this.map = map;
  }

  part(name: string): Element | null {
    return this.map.querySelector(`[data-part="${name}"]`);
  }

  move(name: string, keyframes: PropertyIndexedKeyframes, delay: number, duration: number): void {
    void this.stage.animate(this.part(name), keyframes, { delay, duration });
  }

  /** Keeps a piece out of sight until its cue, when it pops up. */
  reveal(name: string, delay: number): void {
    this.move(name, { opacity: [0, 1, 1], transform: ["scale(0.4)", "scale(1.25)", "none"] }, delay, 260);
  }

  sound(sound: Sound, delay: number): void {
    this.stage.sound(sound, { delay });
  }

  /** Adds a sprite, or words, for as long as an animation lasts. */
  show(
    what: Art | string,
    at: Place,
    keyframes: PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
  ): void {
    const prop = document.createElement("div");
    prop.className = "spot";
    for (const [name, value] of Object.entries(placed(at))) prop.style.setProperty(name, value);
    render(typeof what === "string" ? <b class="shout">{what}</b> : <Sprite art={what} />, prop);
    this.part("props")?.append(prop);
    void this.stage.animate(prop, keyframes, timing).then(() => {
      render(null, prop);
      prop.remove();
    });
  }

  shout(words: string, at: Place, delay: number, duration = 800): void {
    // It stays below the top edge of the map.
    const rise = at.row < 1 ? 0.5 : -0.5;
    const transform = [
      by(0, rise / 2, "scale(0.5)"),
      by(0, rise),
      by(0, rise),
      by(0, rise * 1.2),
      by(0, rise * 1.5),
    ];
    this.show(words, at, { opacity: [0, 1, 1, 1, 0], transform }, { delay, duration, easing: "linear" });
  }

  /** Throws a sprite along an arc. */
  toss(art: Art, from: Place, to: Place, delay: number, duration: number, spin = 0): void {
    const shares = Array.from({ length: 9 }, (_, i) => i / 8);
    const transform = shares.map((share) =>
      by(
        (to.column - from.column) * share,
        (to.row - from.row) * share - 2.6 * share * (1 - share),
        `rotate(${spin * share}deg)`,
      ),
    );
    const opacity = shares.map((share) => (share === 0 ? 0 : 1));
    this.show(art, from, { transform, opacity }, { delay, duration, easing: "linear" });
  }

  splash(at: Place, delay: number): void {
    const transform = [by(0, 0.1, "scale(0.3)"), by(0, -0.1, "scale(1.2)"), by(0, 0.05, "scale(1.4, 0.6)")];
    this.show(SPLASH, at, { opacity: [0, 1, 0], transform }, { delay, duration: 420 });
  }

  /** Rings that spread over so many cells. */
  ripples(at: Place, delay: number, cells: number): void {
    for (const lag of [0, 160]) {
      const keyframes = { opacity: [0, 1, 0], transform: ["scale(0.1)", `scale(${cells})`] };
      this.show(RIPPLE, at, keyframes, { delay: delay + lag, duration: 520, easing: "ease-out" });
    }
  }

  /** Foam that is left behind along a course. */
  wake(course: readonly Place[], delay: number, duration: number): void {
    const puffs = course.slice(1).flatMap((to, i) => {
      const from = course[i] ?? to;
      return [0, 0.3, 0.6].map((share) => ({
        column: from.column + (to.column - from.column) * share,
        row: from.row + (to.row - from.row) * share + 0.28,
      }));
    });
    for (const [i, at] of puffs.entries()) {
      const keyframes = { opacity: [0, 1, 0.7, 0], transform: ["scale(0.8)", "scale(1.8)"] };
      this.show(FOAM, at, keyframes, { delay: delay + (duration * (i + 0.6)) / puffs.length, duration: 380 });
    }
  }
}
