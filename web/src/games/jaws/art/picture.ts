import { PALETTE } from "./palette";

const CLEAR = ".".charCodeAt(0);

/** Each ink as the four bytes that a canvas wants. */
const RGBA = new Uint32Array(128);
for (const [ink, hex] of Object.entries(PALETTE)) {
  const bytes = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  new Uint8Array(RGBA.buffer).set([...bytes, 255], 4 * ink.charCodeAt(0));
}

/**
 * Pixels, each one character of the palette or "." for none. Painting changes
 * the picture; where a method takes `over`, it paints only on those inks.
 */
export class Picture {
  readonly width: number;
  readonly height: number;
  private readonly inks: Uint8Array;

  constructor(width: number, height: number, ink = ".") {
    this.width = width;
    this.height = height;
    this.inks = new Uint8Array(width * height).fill(ink.charCodeAt(0));
  }

  at(x: number, y: number): string {
    return this.holds(x, y) ? String.fromCharCode(this.inks[y * this.width + x] ?? CLEAR) : ".";
  }

  dot(x: number, y: number, ink: string, over?: string): this {
    const [column, row] = [Math.round(x), Math.round(y)];
    if (this.holds(column, row) && (!over || over.includes(this.at(column, row)))) {
      this.inks[row * this.width + column] = ink.charCodeAt(0);
    }
    return this;
  }

  /** Paints each pixel for which `inkAt` gives an ink. */
  paint(inkAt: (x: number, y: number) => string | false | undefined, over?: string): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const ink = inkAt(x, y);
        if (ink && ink !== ".") this.dot(x, y, ink, over);
      }
    }
    return this;
  }

  box(left: number, top: number, width: number, height: number, ink: string, over?: string): this {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.dot(left + x, top + y, ink, over);
    return this;
  }

  oval(x: number, y: number, across: number, down: number, ink: string, over?: string): this {
    for (let row = Math.floor(y - down); row <= y + down; row++) {
      for (let column = Math.floor(x - across); column <= x + across; column++) {
        if (Math.hypot((column + 0.5 - x) / across, (row + 0.5 - y) / down) <= 1)
          this.dot(column, row, ink, over);
      }
    }
    return this;
  }

  /** Fills the shape whose corners are written as "x,y x,y …". */
  polygon(outline: string, ink: string, over?: string): this {
    const corners = outline.split(" ").map((corner) => corner.split(",").map(Number));
    for (let y = 0; y < this.height; y++) {
      const crossings = corners.flatMap(([x1 = 0, y1 = 0], i) => {
        const [x2 = 0, y2 = 0] = corners.at(i - 1) ?? [];
        return y1 > y + 0.5 === y2 > y + 0.5
          ? []
          : [Math.round(x1 + ((y + 0.5 - y1) * (x2 - x1)) / (y2 - y1))];
      });
      crossings.sort((a, b) => a - b);
      crossings.forEach((x, i) => {
        if (i % 2 === 0) this.box(x, y, (crossings[i + 1] ?? x) - x, 1, ink, over);
      });
    }
    return this;
  }

  line(x1: number, y1: number, x2: number, y2: number, ink: string, over?: string): this {
    const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
    for (let i = 0; i <= steps; i++)
      this.dot(x1 + ((x2 - x1) * i) / steps, y1 + ((y2 - y1) * i) / steps, ink, over);
    return this;
  }

  stamp(other: Picture, left = 0, top = 0, over?: string): this {
    for (let y = 0; y < other.height; y++) {
      for (let x = 0; x < other.width; x++) {
        const ink = other.at(x, y);
        if (ink !== ".") this.dot(Math.round(left) + x, Math.round(top) + y, ink, over);
      }
    }
    return this;
  }

  /** Stamps another picture by its middle. */
  place(other: Picture, x: number, y: number, over?: string): this {
    return this.stamp(other, x - other.width / 2, y - other.height / 2, over);
  }

  copy(): Picture {
    const copy = new Picture(this.width, this.height);
    copy.inks.set(this.inks);
    return copy;
  }

  /** A copy facing the other way. */
  flipped(): Picture {
    return new Picture(this.width, this.height).paint((x, y) => this.at(this.width - 1 - x, y));
  }

  /** The whole of which this is the left half. */
  mirrored(): Picture {
    return new Picture(2 * this.width, this.height).stamp(this).stamp(this.flipped(), this.width);
  }

  /** A copy with each ink of `from` changed for its match in `to`. */
  recoloured(from: string, to: string): Picture {
    return new Picture(this.width, this.height).paint(
      (x, y) => to[from.indexOf(this.at(x, y))] ?? this.at(x, y),
    );
  }

  scaled(times: number): Picture {
    return new Picture(Math.round(this.width * times), Math.round(this.height * times)).paint((x, y) =>
      this.at(Math.floor((x + 0.5) / times), Math.floor((y + 0.5) / times)),
    );
  }

  /** A copy turned clockwise about its middle. */
  turned(degrees: number): Picture {
    const side = 2 * Math.ceil(Math.hypot(this.width, this.height) / 2);
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    return new Picture(side, side).paint((column, row) => {
      const [x, y] = [column + 0.5 - side / 2, row + 0.5 - side / 2];
      return this.at(
        Math.floor(x * cos + y * sin + this.width / 2),
        Math.floor(y * cos - x * sin + this.height / 2),
      );
    });
  }

  /** A copy with a line round it, and so a pixel larger on every side. */
  outlined(ink = "k"): Picture {
    const inked = (x: number, y: number): boolean => this.at(x - 1, y - 1) !== ".";
    return new Picture(this.width + 2, this.height + 2)
      .paint((x, y) => (inked(x - 1, y) || inked(x + 1, y) || inked(x, y - 1) || inked(x, y + 1)) && ink)
      .stamp(this, 1, 1);
  }

  rgba(): Uint8ClampedArray<ArrayBuffer> {
    const pixels = new Uint32Array(this.inks.length);
    for (let i = 0; i < pixels.length; i++) pixels[i] = RGBA[this.inks[i] ?? CLEAR] ?? 0;
    return new Uint8ClampedArray(pixels.buffer);
  }

  /** For each colour, an SVG path that draws its pixels when stroked one unit wide. */
  strokes(): { colour: string; path: string }[] {
    const pens = new Map<string, { path: string; x: number; y: number }>();
    for (let y = 0; y < this.height; y++) {
      for (let x = 0, run = 1; x < this.width; x += run) {
        const ink = this.at(x, y);
        for (run = 1; x + run < this.width && this.at(x + run, y) === ink; ) run++;
        if (ink === ".") continue;
        const pen = pens.get(ink) ?? { path: "", x: 0, y: -0.5 };
        pens.set(ink, { path: `${pen.path}m${x - pen.x} ${y - pen.y}h${run}`, x: x + run, y });
      }
    }
    return [...pens].map(([ink, { path }]) => ({ colour: PALETTE[ink] ?? "", path }));
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}

/** Reads a drawing: rows of inks with spaces or line breaks between them. */
export function drawn(text: string): Picture {
  const rows = text.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const faulty = rows.find(
    (row) => row.length !== width || [...row].some((ink) => ink !== "." && !PALETTE[ink]),
  );
  if (faulty) throw new Error(`the row ${faulty} is not ${width} inks of the palette`);
  return new Picture(width, rows.length).paint((x, y) => rows[y]?.[x]);
}

/** A number from 0 up to 1 that looks random, and is always the same for the same place. */
export function speckle(x: number, y: number, salt = 0): number {
  let mix = Math.imul(x + 7, 0x27d4eb2d) ^ Math.imul(y + 13, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mix = Math.imul(mix ^ (mix >>> 15), 0x2c1b3c6d);
  return (Math.imul(mix ^ (mix >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

/** The item at an index that wraps round. */
export function cycled<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[Math.floor(index) % items.length] ?? items[0];
}
