// A worker that makes one GIF. It answers every order, and the last with the file.
import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";

/** First a sample of all the colours, then the frames, and then the end. */
export type Order =
  { kind: "sample"; image: ImageData } | { kind: "frame"; image: ImageData; ms: number } | { kind: "end" };

/** The palette's last place stands for a pixel that has not changed, which keeps the file small. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

const gif = GIFEncoder();
const places = new Map<number, number>();
let palette: Palette = [];
let previous: Uint32Array | undefined;

function placeOf(pixel: number): number {
  const known = places.get(pixel);
  if (known !== undefined) return known;
  const place = nearestColorIndex(palette, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
  places.set(pixel, place);
  return place;
}

function addFrame({ data, width, height }: ImageData, delay: number): void {
  const pixels = new Uint32Array(data.buffer);
  const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] !== previous?.[i]) indexes[i] = placeOf(pixels[i] ?? 0);
  }
  gif.writeFrame(indexes, width, height, {
    palette: previous ? undefined : palette,
    delay,
    transparent: previous !== undefined,
    transparentIndex: UNCHANGED,
    dispose: LEAVE_IN_PLACE,
  });
  previous = pixels;
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === "sample") palette = quantize(order.image.data, UNCHANGED);
  if (order.kind === "frame") addFrame(order.image, order.ms);
  if (order.kind === "end") gif.finish();
  postMessage(order.kind === "end" ? gif.bytes() : undefined);
});
