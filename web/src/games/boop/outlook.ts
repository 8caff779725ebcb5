import type { GameEvent } from "../../api/types";
import type { Input } from "../../kit/scene";
import { type Choice, optionsThrough } from "./choice";
import type { MoveDraft } from "./move-draft";
import { ofKind } from "./squares";
import type { Board, Row } from "./types.gen";
import { headline } from "./words";

/** What would come of picking the square that the player points at. */
export interface Outlook {
  events: readonly GameEvent[];
  /** Rows and pieces, of which the player would take one. */
  possible: readonly (readonly string[])[];
  /** The pieces that would be taken, or would win. */
  chosen: readonly string[];
  /** The other side's rows that would stand afterwards. */
  leaves: readonly Row[];
  headline?: string;
}

export const NO_OUTLOOK: Outlook = { events: [], possible: [], chosen: [], leaves: [] };

export function placingOutlook(draft: MoveDraft, input: Input<Board>): Outlook {
  const options = draft.optionsAt(input, draft.pointed.value ?? draft.touched.value);
  const events = input.previews[options[0]?.move ?? ""] ?? [];
  const open = options.length > 1;
  return {
    events,
    possible: open ? options.map(({ take }) => take).filter((take) => take.length > 1) : [],
    chosen: open ? [] : (ofKind(events, "graduated", "won")[0]?.cells ?? []),
    leaves: options[0]?.leaves ?? [],
    headline: headline(events, options.length),
  };
}

export function choosingOutlook(draft: MoveDraft, choice: Choice): Outlook {
  const offered = draft.offered.value;
  const [first, second] = optionsThrough(choice.options, draft.pointed.value);
  // A piece in just one option is taken at a click, so that option shows even while another is on offer.
  const chosen = first && !second ? first : (offered ?? first);
  return { ...NO_OUTLOOK, possible: choice.options.map(({ take }) => take), chosen: chosen?.take ?? [] };
}
