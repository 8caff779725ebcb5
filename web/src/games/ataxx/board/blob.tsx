import type { JSX } from "preact";
import type { Seat } from "../../../api/types";
import { ownerOf } from "../cells";
import "./blob.css";

export type Look = "calm" | "frightened" | "eager";

interface Props {
  seat: Seat;
  look?: Look;
  class?: string;
}

/** A piece, filling a square. Coral is darker and has two eyes; cyan is lighter and has one. */
export function Blob({ seat, look = "calm", class: className = "" }: Props): JSX.Element {
  return <span class={`blob ${className}`} data-seat={seat} data-look={look} />;
}

/** What stands on a cell: a blob over its glow, a plate, or nothing. */
export function Occupant({ content, look }: { content: string; look?: Look }): JSX.Element | null {
  const seat = ownerOf(content);
  if (seat === undefined) return content === "blocked" ? <span class="steel-plate" /> : null;
  return (
    <>
      <span class="blob-shadow" data-seat={seat} />
      <Blob seat={seat} look={look} class="standing" />
    </>
  );
}
