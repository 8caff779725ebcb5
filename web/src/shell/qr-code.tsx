import type { JSX } from "preact";
import { drawQRCode } from "../api/games";
import { useLoaded } from "../kit/loading";
import "./qr-code.css";

export function QRCode({ link, alt }: { link: string; alt: string }): JSX.Element {
  const picture = useLoaded(() => drawQRCode(link), [link]).value;
  return <div class="qr-code">{picture && <img src={picture} alt={alt} />}</div>;
}
