const LONGEST = 60;
const COPY = " copy";

function folded(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}

/** Whether the server takes two names for one: it minds neither case nor spacing. */
export function sameName(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

/** A name for a copy, short enough to be saved. */
export function copyName(name: string): string {
  const stem = [...name].slice(0, LONGEST - COPY.length);
  return stem.join("").trimEnd() + COPY;
}
