import type { ComponentChildren, JSX } from "preact";
import { Fit } from "../../../kit/fit";
import { SIZE } from "../cells";
import "./cabinet.css";

interface Props {
  /** The seat whose colour lights the bezel, if any. */
  lit?: number;
  children: ComponentChildren;
}

/** The bezel round a board's cells, as large as fits its parent. */
export function Cabinet({ lit, children }: Props): JSX.Element {
  return (
    <Fit columns={SIZE} rows={SIZE} frame={0.28} class="cabinet">
      <i class="neon coral" data-lit={lit === 0} />
      <i class="neon cyan" data-lit={lit === 1} />
      {children}
    </Fit>
  );
}
