import type { GameEvent } from "../../api/types";
import type { Place } from "../../kit/cells";
import { EASE } from "../../kit/motion";
import type { Stage } from "../../kit/stage";
import { mew, SOUNDS } from "./sounds";
import { between, type EventOf, ofKind, type Piece, pieceOf, pushOf, SQUARES } from "./squares";

/** How long each step lasts, in milliseconds. */
const MS = { drop: 200, settle: 260, ripple: 340, hop: 380, tumble: 420, flight: 480, grow: 520, cheer: 520 };
const BOOP_AT = MS.drop + 40;
const STAGGER_MS = 80;
const FALLING = "cubic-bezier(0.5, 0, 0.9, 0.6)";

/** A pose some squares away from where an element rests. */
function pose(across: number, down: number, rest = ""): string {
  return `translate(${100 * across}%, ${100 * down}%) ${rest}`;
}

/** Acts out moves on a bed that already shows where they lead. */
export class Script {
  private readonly stage: Stage;
  private readonly bed: Element;
  /** Hears of each piece that sets off for its basket, and of when it lands. */
  private readonly onFlight: (piece: Piece, landed: Promise<void>) => void;

  constructor(stage: Stage, bed: Element, onFlight: Script["onFlight"] = () => {}) {
    this.stage = stage;
    this.bed = bed;
    this.onFlight = onFlight;
  }

  /** The new piece lands and boops. Returns when the bed is still again. */
  boops(events: readonly GameEvent[]): number {
    for (const event of ofKind(events, "placed", "booped", "fell", "stood", "blocked")) {
      if (event.kind === "placed") this.land(event);
      if (event.kind === "booped") this.hop(event);
      if (event.kind === "fell") this.fall(event);
      if (event.kind === "stood" || event.kind === "blocked") this.standFirm(event);
    }
    const heard = { booped: SOUNDS.boop, fell: SOUNDS.fall, stood: SOUNDS.stand, blocked: SOUNDS.bump };
    for (const kind of ["booped", "fell", "stood", "blocked"] as const) {
      if (ofKind(events, kind).length > 0) this.stage.sound(heard[kind], { delay: BOOP_AT });
    }
    return BOOP_AT + (ofKind(events, "booped", "fell").length > 0 ? MS.hop : MS.settle);
  }

  /** A row grows up, or wins. */
  sequel(events: readonly GameEvent[], at: number): void {
    for (const event of ofKind(events, "graduated", "won")) {
      const won = event.kind === "won";
      this.stage.sound(won ? SOUNDS.purr : SOUNDS.graduate, { delay: at });
      for (const [i, square] of event.cells.entries()) {
        const start = at + i * STAGGER_MS;
        this.glitter(square, start);
        if (won) this.cheer(square, start);
        else this.graduate({ ...pieceOf(event), kind: "cat" }, square, start);
      }
    }
  }

  private piece(square = ""): Element | null {
    return this.bed.querySelector(`[data-piece="${square}"]`);
  }

  private extra(part: string, square = ""): Element | null {
    return this.bed.querySelector(`[data-extra="${part} ${square}"]`);
  }

  private act(
    element: Element | null | undefined,
    keyframes: Keyframe[],
    duration: number,
    delay = 0,
  ): Promise<void> {
    const eased = keyframes.map((keyframe) => ({ easing: EASE.inOut, ...keyframe }));
    return this.stage.animate(element, eased, { duration, delay, easing: "linear" });
  }

  private land(event: EventOf<"placed">): void {
    const duration = MS.drop + MS.settle;
    const keyframes = [
      { transform: pose(0, -0.75, "scale(1.15, 1.25)"), opacity: 0, easing: FALLING },
      { transform: pose(0, -0.6, "scale(1.1, 1.25)"), opacity: 1, offset: 0.12, easing: FALLING },
      { transform: pose(0, 0.04, "scale(1.24, 0.74)"), offset: MS.drop / duration, easing: EASE.out },
      { transform: pose(0, -0.1, "scale(0.95, 1.07)"), offset: 0.72 },
      { transform: pose(0, 0, "scale(1)"), opacity: 1 },
    ];
    void this.act(this.piece(event.to), keyframes, duration);
    this.stage.sound(mew(pieceOf(event)));
    this.stage.sound(event.piece === "cat" ? SOUNDS.thump : SOUNDS.pat, { delay: MS.drop });
    this.ripple(event.to, event.piece === "cat" ? 0.15 : 0.1);
  }

  private ripple(centre: string, depth: number): void {
    for (const square of SQUARES.flat()) {
      const { column, row } = between(centre, square);
      const distance = Math.hypot(column, row);
      if (distance > 2.5) continue;
      const dip = depth / (1 + distance / 2);
      void this.act(
        this.bed.querySelector(`[data-cell="${square}"] .patch`),
        [1, 1 - dip, 1 + dip / 2, 1].map((scale) => ({ transform: `scale(${scale})` })),
        MS.ripple,
        MS.drop - 30 + distance * 70,
      );
    }
  }

  private hop(event: EventOf<"booped">): void {
    const { column, row } = pushOf(event);
    const piece = this.piece(event.to);
    const keyframes = [
      { transform: pose(-column, -row, "rotate(0deg) scale(1)"), easing: "ease-out" },
      {
        transform: pose(-column / 2, -row / 2 - 0.34, `rotate(${column * 14}deg) scale(1.1)`),
        offset: 0.4,
        easing: "ease-in",
      },
      { transform: pose(0, 0, "rotate(0deg) scale(1.14, 0.84)"), offset: 0.78 },
      { transform: pose(0, 0, "rotate(0deg) scale(1)") },
    ];
    void this.act(piece, keyframes, MS.hop, BOOP_AT);
    void this.act(piece?.querySelector(".startle"), [{ opacity: 1 }, { opacity: 1 }], BOOP_AT + MS.hop + 120);
  }

  private standFirm(event: EventOf<"stood" | "blocked">): void {
    const { column, row } = pushOf(event);
    const keyframes =
      event.kind === "stood"
        ? [0, -7, 7, -4, 0].map((turn) => ({ transform: `rotate(${turn}deg) scale(${turn ? 1.1 : 1})` }))
        : [0, 0.16, -0.04, 0].map((way) => ({ transform: pose(column * way, row * way) }));
    // The picture moves, not the piece, which may go on to cheer.
    void this.act(this.piece(event.from)?.firstElementChild, keyframes, MS.hop, BOOP_AT);
  }

  private fall(event: EventOf<"fell">): void {
    const { column, row } = pushOf(event);
    const faller = this.extra("faller", event.from);
    const spin = column < 0 ? -1 : 1;
    const duration = MS.tumble + MS.flight;
    const floor = { column: column * 0.9, row: row * 0.8 + 0.3 };
    const turned = (degrees: number, scale: number): string => `rotate(${spin * degrees}deg) scale(${scale})`;
    const keyframes = [
      { transform: pose(0, 0, turned(0, 1)), opacity: 1, easing: "ease-out" },
      { transform: pose(column * 0.5, row * 0.5 - 0.4, turned(110, 1.1)), offset: 0.22, easing: "ease-in" },
      {
        transform: pose(floor.column, floor.row, turned(300, 0.8)),
        opacity: 1,
        offset: MS.tumble / duration,
      },
      ...this.homeward(faller, pieceOf(event), floor, turned(360, 0.6)),
    ];
    this.onFlight(pieceOf(event), this.act(faller, keyframes, duration, BOOP_AT));
  }

  private graduate(cat: Piece, square: string, at: number): void {
    const pupil = [
      { transform: "scale(1)", opacity: 1 },
      { transform: "scale(1.2, 0.75)", opacity: 1, offset: 0.8 },
      { transform: "scale(1)", opacity: 0 },
    ];
    void this.act(this.extra("pupil", square), pupil, MS.drop, at);
    const graduate = this.extra("graduate", square);
    const duration = MS.grow + MS.flight;
    const keyframes = [
      { transform: pose(0, 0.15, "scale(0.6)"), opacity: 0, easing: EASE.out },
      { transform: pose(0, -0.25, "scale(1.25)"), opacity: 1, offset: 0.18 },
      { transform: pose(0, 0, "scale(1.05)"), offset: 0.36 },
      { transform: pose(0, 0, "scale(1.05)"), opacity: 1, offset: MS.grow / duration },
      ...this.homeward(graduate, cat, { column: 0, row: -0.6 }, "scale(0.65)"),
    ];
    this.onFlight(cat, this.act(graduate, keyframes, duration, at + MS.drop * 0.7));
  }

  /** The last keyframes of a piece's flight to its basket. With no basket on show, it fades elsewhere. */
  private homeward(flier: Element | null, { seat, kind }: Piece, elsewhere: Place, rest: string): Keyframe[] {
    const from = flier?.getBoundingClientRect();
    const home = this.bed.closest(".duel") ?? this.bed;
    const to = home.querySelector(`[data-basket="${seat} ${kind}"]`)?.getBoundingClientRect();
    if (!from?.width || !to) return [{ transform: pose(elsewhere.column, elsewhere.row, rest), opacity: 0 }];
    const across = (to.x + to.width / 2 - from.x) / from.width - 0.5;
    const down = (to.y + to.height / 2 - from.y) / from.height - 0.5;
    return [
      { transform: pose(across, down - 0.2, rest), opacity: 1, offset: 0.94 },
      { transform: pose(across, down, rest), opacity: 0 },
    ];
  }

  private glitter(square: string, at: number): void {
    const cloud = this.extra("glitter", square);
    void this.act(cloud, [{ opacity: 1 }, { opacity: 1 }], MS.grow + STAGGER_MS, at);
    for (const [i, speck] of [...(cloud?.children ?? [])].entries()) {
      const angle = i * 1.6 + at;
      const out = (reach: number, scale: number): Keyframe => ({
        transform: pose(Math.cos(angle) * reach, Math.sin(angle) * reach - reach / 3, `scale(${scale})`),
      });
      void this.act(speck, [out(0, 0), out(1.3, 1.1), out(1.8, 0)], MS.grow + STAGGER_MS, at);
    }
  }

  private cheer(square: string, at: number): void {
    const keyframes = [
      { translate: "0 0", easing: "ease-out" },
      { translate: "0 -32%", easing: "ease-in" },
      { translate: "0 0" },
    ];
    void this.stage.animate(this.piece(square), keyframes, {
      duration: MS.cheer,
      delay: at,
      iterations: 2,
      easing: "linear",
    });
  }
}
