/** A position, and the moves made from it. */
export interface Sequence {
  position: string;
  moves: string[];
}

/** The address of the analysis board with a sequence on it. */
export function analysisPath(game: string, { position, moves }: Sequence): string {
  const query = new URLSearchParams({ position });
  return pathWith(game, query, moves);
}

/** A saved thing that the analysis board can open. */
export interface Source {
  kind: "study" | "game";
  id: string;
}

/** The address of the analysis board with a study or a game on it, after some of its moves. */
export function sourcePath(game: string, { kind, id }: Source, moves: readonly string[]): string {
  return pathWith(game, new URLSearchParams({ [kind]: id }), moves);
}

export function sourceIn({ searchParams }: URL): Source | undefined {
  const kind = searchParams.get("study") ? "study" : "game";
  const id = searchParams.get(kind);
  return id ? { kind, id } : undefined;
}

function pathWith(game: string, query: URLSearchParams, moves: readonly string[]): string {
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
