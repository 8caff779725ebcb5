// What this browser keeps by itself. It may refuse to keep anything, so nothing depends on it.

/** Session storage lasts only as long as its tab. */
type Area = "localStorage" | "sessionStorage";

/** Keeps a value under a name, or forgets the name if there is no value. */
export function keep(name: string, value: unknown, area: Area = "localStorage"): void {
  try {
    if (value === undefined) globalThis[area].removeItem(name);
    else globalThis[area].setItem(name, JSON.stringify(value));
  } catch {
    // Storage is full or turned off.
  }
}

export function kept<Value>(name: string, area: Area = "localStorage"): Value | undefined {
  try {
    return JSON.parse(globalThis[area].getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keptNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  } catch {
    return [];
  }
}
