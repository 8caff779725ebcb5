// What this browser keeps by itself. It may refuse to keep anything, so nothing depends on it.

/** Keeps a value under a name, or forgets the name if there is no value. */
export function keep(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Storage is full or turned off.
  }
}

export function kept<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
