import { type Content, SIZE } from "./cells";

/** A level's cells, row by row from the top. */
export type Level = readonly Content[];

const CONTENTS: Readonly<Record<string, Content>> = { x: "x", o: "o", "-": "blocked" };
const LETTERS: Readonly<Record<Content, string>> = { x: "x", o: "o", blocked: "-", empty: "." };

/** Reads the board of a FEN. Whatever is missing is empty. */
export function levelOf(fen: string): Level {
  const [ranks = ""] = fen.split(" ");
  const letters = ranks.replaceAll("/", "").replace(/\d/g, (gap) => ".".repeat(Number(gap)));
  return Array.from({ length: SIZE * SIZE }, (_, at) => CONTENTS[letters.charAt(at)] ?? "empty");
}

export function fenOf(level: Level): string {
  const letters = level.map((content) => LETTERS[content]).join("");
  const ranks = Array.from({ length: SIZE }, (_, row) => letters.slice(row * SIZE, (row + 1) * SIZE));
  return `${ranks.join("/").replace(/\.+/g, (gap) => String(gap.length))} x 0 1`;
}
