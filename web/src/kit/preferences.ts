import { effect, type Signal, signal } from "@preact/signals";
import { fetchSettings } from "../api/settings";
import { saveChange, saveLeftovers } from "./setting-changes";

/** Preferences are the owner's, not the browser's, so the server keeps them. */
const stored: Record<string, unknown> = {};
const known = new Map<string, Signal<unknown>>();
let loading = false;

/** Lays a stored value over its default, keeping only parts of the right type. */
export function merge<T>(fallback: T, value: unknown): T {
  if (
    typeof value !== typeof fallback ||
    value === null ||
    Array.isArray(value) !== Array.isArray(fallback)
  ) {
    return fallback;
  }
  if (typeof fallback !== "object" || fallback === null || Array.isArray(fallback)) return value as T;
  const merged: Record<string, unknown> = { ...value };
  for (const [key, part] of Object.entries(fallback)) merged[key] = merge(part, merged[key]);
  return merged as T;
}

/**
 * A signal that is remembered under a key. Assign to it to change it. Tabs share an object field by field
 * and a list item by item, unless its parts only make sense together and it is saved `whole`.
 */
export function preference<T>(key: string, fallback: T, { whole = false } = {}): Signal<T> {
  const existing = known.get(key);
  if (existing) return existing as Signal<T>;
  const remembered = signal(merge(fallback, stored[key]));
  known.set(key, remembered);
  let last = remembered.peek();
  effect(() => {
    const [before, after] = [last, remembered.value];
    last = after;
    if (after !== before && !loading) saveChange(key, whole ? { after } : { before, after });
  });
  return remembered;
}

export async function loadPreferences(): Promise<void> {
  const unsaved = await saveLeftovers();
  Object.assign(stored, await fetchSettings(), unsaved);
  loading = true;
  for (const [key, remembered] of known) remembered.value = merge(remembered.peek(), stored[key]);
  loading = false;
}
