/** A position, and the moves made from it. */
export interface Sequence {
  position: string;
  moves: string[];
}

/** The address of the analysis board with a sequence on it. */
export function analysisPath(game: string, { position, moves }: Sequence): string {
  const query = new URLSearchParams({ position });
  if (moves.length > 0) query.set("moves", moves.join(" "));
  // A query may hold these marks as they are, and a link is easier to read with them.
  return `/${game}/analysis?${query.toString().replace(/%(2F|3A|40)/g, decodeURIComponent)}`;
}

/** The sequence that an address names. */
export function sequenceIn({ searchParams }: URL, opening: string): Sequence {
  const moves = searchParams.get("moves")?.match(/[^\s,]+/g) ?? [];
  return { position: searchParams.get("position")?.trim() || opening, moves };
}

/** The sequence in what someone pasted: a link, a position in quotes as in PGN, or a bare one. */
export function sequencePasted(text: string): Sequence {
  if (/^\s*https?:/.test(text) && URL.canParse(text)) return sequenceIn(new URL(text), "");
  return { position: (text.match(/"(.*)"/)?.[1] ?? text).trim(), moves: [] };
}
