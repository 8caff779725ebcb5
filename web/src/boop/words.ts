import type { GameEvent, View } from "../api/types";
import { capitalised } from "../kit/words";
import { ofKind, pieceName, pieceOf, sideName } from "./squares";
import type { Board, Row } from "./types.gen";

/** The rows that wait for their owner's turn. None waits once the game is over. */
export function waitingRows({ board, outcome }: View<Board>): readonly Row[] {
  return outcome ? [] : board.rows;
}

/** Explains a waiting row, the gravest if there are several. */
export function rowNotice(rows: readonly Row[]): string | undefined {
  const row = rows.find((waiting) => waiting.all_cats) ?? rows[0];
  if (!row) return undefined;
  const side = sideName(row.seat);
  return row.all_cats
    ? `${side}’s three cats win on ${side}’s turn, if they still stand.`
    : `${side}’s row counts on ${side}’s turn, if it still stands.`;
}

/** The one thing most worth knowing about a move before it is made, if the arrows do not say it. */
export function headline(events: readonly GameEvent[], options: number): string | undefined {
  const has = (kind: string): boolean => ofKind(events, kind).length > 0;
  if (has("won")) return "This wins the game!";
  if (options > 1) return "Then you choose what to take back as cats.";
  if (has("graduated")) return "Three in a row: they come back as cats!";
  if (has("stood")) return "A cat will not budge for a kitten.";
  if (has("blocked")) return "A piece with another behind it stays put.";
  return undefined;
}

const FATES: Readonly<Record<string, (event: GameEvent) => string>> = {
  booped: ({ to }) => `goes to ${to}`,
  fell: () => "falls off",
  stood: () => "will not budge",
  blocked: () => "is blocked",
};

/** The arrows, in words. */
export function forecastWords(events: readonly GameEvent[]): string {
  return ofKind(events, ...Object.keys(FATES))
    .map(
      (event) => `${capitalised(pieceName(pieceOf(event)))} on ${event.from} ${FATES[event.kind]?.(event)}.`,
    )
    .join(" ");
}
