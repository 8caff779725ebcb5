import { type JSX, render } from "preact";
import { SEATS, type Seat, type View } from "../../api/types";
import { type Actor, GIF_SIZE, type GifArt } from "../../contract/gif";

const { width: WIDTH, height: HEIGHT } = GIF_SIZE;
const MARGIN = 12;
const CARD = { width: (WIDTH - 3 * MARGIN) / 2, height: 54 };
const CAPTION = { width: WIDTH - 2 * MARGIN, height: 48, top: HEIGHT - 58 };
const PLAIN_FONT = '700 1px "Nunito Variable", sans-serif';
/** A sprite's image is this many cells wide. */
const OVERHANG = 1.5;

/** All that one frame shows. */
export interface Picture {
  actors: readonly Actor[];
  view: View;
  /** The side whose card is lit. */
  lit: number | null;
  /** The words under the board, and smaller ones after them. */
  caption: readonly [string, string];
}

type Context = CanvasRenderingContext2D;

function blank(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw the picture");
  return context;
}

/** Turns SVG into pixels once, since it is slow to draw. */
async function develop(
  art: JSX.Element,
  viewBox: string,
  width: number,
  height: number,
): Promise<HTMLCanvasElement> {
  const holder = document.createElement("div");
  render(
    <svg {...{ viewBox, width, height }} aria-hidden="true">
      {art}
    </svg>,
    holder,
  );
  const image = new Image();
  const text = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const context = blank(width, height);
  context.drawImage(image, 0, 0);
  return context.canvas;
}

/** Draws the frames of one game. */
export class Painter {
  private readonly context = blank(WIDTH, HEIGHT);
  private readonly art: GifArt;
  private readonly names: readonly string[];
  private readonly scenery: HTMLCanvasElement;
  private readonly sprites: ReadonlyMap<string, HTMLCanvasElement>;

  static async prepare(art: GifArt, names: readonly string[]): Promise<Painter> {
    const side = art.grid.cell * OVERHANG;
    const sprites = Object.entries(art.sprites).map(
      async ([name, sprite]) => [name, await develop(sprite, "-25 -25 150 150", side, side)] as const,
    );
    const [scenery, developed] = await Promise.all([
      develop(art.scenery, `0 0 ${WIDTH} ${HEIGHT}`, WIDTH, HEIGHT),
      Promise.all(sprites),
      // Another font will do if one cannot be had.
      Promise.allSettled([art.look.font, PLAIN_FONT].map((font) => document.fonts.load(font, `A${names}`))),
    ]);
    return new Painter(art, names, scenery, new Map(developed));
  }

  private constructor(
    art: GifArt,
    names: readonly string[],
    scenery: HTMLCanvasElement,
    sprites: Painter["sprites"],
  ) {
    this.art = art;
    this.names = names;
    this.scenery = scenery;
    this.sprites = sprites;
  }

  paint({ actors, view, lit, caption }: Picture): ImageData {
    const { left, top, cell } = this.art.grid;
    this.context.drawImage(this.scenery, 0, 0);
    for (const { sprite, column, row, scale = 1 } of actors) {
      this.sprite(sprite, left + (column + 0.5) * cell, top + (row + 0.5) * cell, cell * scale);
    }
    for (const seat of SEATS) this.card(seat, view, seat === lit);
    this.caption(...caption);
    return this.context.getImageData(0, 0, WIDTH, HEIGHT);
  }

  /** A frame with every sprite in it, from which to choose the colours. */
  sample(view: View): ImageData {
    const names = [...this.sprites.keys()];
    const actors = [...names, ...names].map((sprite, i) => ({
      sprite,
      column: i % 6,
      row: Math.floor(i / 6),
    }));
    this.paint({ actors, view, lit: 0, caption: ["Move", "Move"] });
    this.card(1, view, true);
    return this.context.getImageData(0, 0, WIDTH, HEIGHT);
  }

  private sprite(name: string, x: number, y: number, size: number): void {
    const [image, side] = [this.sprites.get(name), Math.round(size * OVERHANG)];
    if (image) this.context.drawImage(image, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  }

  private panel(x: number, y: number, { width, height }: typeof CARD, edge: string): void {
    const { context } = this;
    Object.assign(context, { fillStyle: this.art.look.panel, strokeStyle: edge, lineWidth: 2 });
    context.beginPath();
    context.roundRect(x, y, width, height, 12);
    context.fill();
    context.stroke();
  }

  /** Sets the font, and returns as much of the words as fits. */
  private fitted(words: string, font: string, size: number, room: number): string {
    const { context } = this;
    const fits = (text: string): boolean => context.measureText(text).width <= room;
    for (const shrunk of [1, 0.9, 0.8]) {
      context.font = font.replace("1px", `${Math.round(size * shrunk)}px`);
      if (fits(words)) return words;
    }
    const letters = [...words];
    while (letters.length > 0 && !fits(`${letters.join("")}…`)) letters.pop();
    return `${letters.join("").trimEnd()}…`;
  }

  private write(words: string, x: number, y: number, fillStyle: string, textAlign: CanvasTextAlign): void {
    Object.assign(this.context, { fillStyle, textAlign }).fillText(words, x, y);
  }

  private card(seat: Seat, view: View, lit: boolean): void {
    const { look, emblems, tally } = this.art;
    const [x, room] = [MARGIN + seat * (CARD.width + MARGIN), CARD.width - 66];
    this.panel(x, 10, CARD, lit ? look.seats[seat] : look.edge);
    this.sprite(emblems[seat], x + 30, 37, 44);
    this.write(this.fitted(this.names[seat] ?? "", look.font, 19, room), x + 58, 34, look.ink, "left");
    this.write(this.fitted(tally(view, seat), PLAIN_FONT, 14, room), x + 58, 54, look.soft, "left");
  }

  private caption(heading: string, detail: string): void {
    const { look } = this.art;
    const [room, line] = [CAPTION.width - 32, CAPTION.top + 31];
    this.panel(MARGIN, CAPTION.top, CAPTION, look.edge);
    const first = this.fitted(heading, look.font, 19, room * 0.55);
    this.write(first, MARGIN + 16, line, look.ink, "left");
    const left = room - this.context.measureText(first).width - 12;
    this.write(this.fitted(detail, PLAIN_FONT, 16, left), WIDTH - MARGIN - 16, line, look.soft, "right");
  }
}
