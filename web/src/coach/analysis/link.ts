/** A position, and the moves made from it. */
export interface Line {
  position: string;
  moves: string[];
}

/** The address of the analysis board with a line on it. */
export function analysisPath(game: string, { position, moves }: Line): string {
  const query = new URLSearchParams({ position });
  if (moves.length > 0) query.set("moves", moves.join(" "));
  // A query may hold these marks as they are, and a link is easier to read with them.
  return `/${game}/analysis?${query.toString().replace(/%(2F|3A|40)/g, decodeURIComponent)}`;
}

/** The line that an address names. */
export function lineIn({ searchParams }: URL, opening: string): Line {
  const moves = searchParams.get("moves")?.match(/[^\s,]+/g) ?? [];
  return { position: searchParams.get("position")?.trim() || opening, moves };
}

/** The line in what someone pasted: a link, a position in quotes as in PGN, or a bare one. */
export function linePasted(text: string): Line {
  if (/^\s*https?:/.test(text) && URL.canParse(text)) return lineIn(new URL(text), "");
  return { position: (text.match(/"(.*)"/)?.[1] ?? text).trim(), moves: [] };
}
