import type { JSX } from "preact";
import type { Picture } from "./picture";
import "./sprite.css";

/** A still picture, or frames of one size that loop. */
export type Art = Picture | readonly [Picture, ...Picture[]];

const addresses = new WeakMap<Art, string>();

function framesOf(art: Art): readonly [Picture, ...Picture[]] {
  return "width" in art ? [art] : art;
}

export function putPicture(canvas: HTMLCanvasElement | null, picture: Picture, left = 0): void {
  canvas?.getContext("2d")?.putImageData(new ImageData(picture.rgba(), picture.width), left, 0);
}

/** A data URL of the frames side by side. */
export function addressOf(art: Art): string {
  let address = addresses.get(art);
  if (!address) {
    const frames = framesOf(art);
    const canvas = document.createElement("canvas");
    canvas.width = frames[0].width * frames.length;
    canvas.height = frames[0].height;
    for (const [i, frame] of frames.entries()) putPicture(canvas, frame, i * frame.width);
    address = canvas.toDataURL();
    addresses.set(art, address);
  }
  return address;
}

/** Keeps `--dot` at the length of one device pixel, which zooming changes. */
export function followDevicePixel(): void {
  const measure = (): void =>
    document.documentElement.style.setProperty("--dot", `${1 / devicePixelRatio}px`);
  measure();
  window.addEventListener("resize", measure);
}

/** Decoration, drawn `--zoom` sixteenths of a rem to the pixel, or `--px` where that is set. */
export function Sprite({ art, class: className = "" }: { art: Art; class?: string }): JSX.Element {
  const frames = framesOf(art);
  const style = {
    "--across": `${frames[0].width}`,
    "--down": `${frames[0].height}`,
    "--frames": `${frames.length}`,
  };
  return (
    <span class={`sprite ${className}`} style={style}>
      <img src={addressOf(art)} alt="" class={frames.length > 1 ? "looping" : undefined} draggable={false} />
    </span>
  );
}

/** A picture as the inside of a 100 x 100 SVG. */
export function Strokes({ picture }: { picture: Picture }): JSX.Element {
  return (
    <g transform={`scale(${100 / picture.width})`} shape-rendering="crispEdges" stroke-linecap="butt">
      {picture.strokes().map(({ colour, path }) => (
        <path key={colour} stroke={colour} d={path} />
      ))}
    </g>
  );
}
