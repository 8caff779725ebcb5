import { effect, type Signal, signal } from "@preact/signals";
import { request } from "../api/request";

/** Preferences are the owner's, not the browser's, so the server keeps them. */
const stored: Record<string, unknown> = {};
const known = new Map<string, Signal<unknown>>();
const unsaved = new Set<string>();
let saving = false;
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

/** A signal that is remembered under a key. Assign to it to change it. */
export function preference<T>(key: string, fallback: T): Signal<T> {
  const existing = known.get(key);
  if (existing) return existing as Signal<T>;
  const remembered = signal(merge(fallback, stored[key]));
  known.set(key, remembered);
  let last = remembered.peek();
  effect(() => {
    if (remembered.value === last) return;
    last = remembered.value;
    if (loading) return;
    unsaved.add(key);
    void saveChanges();
  });
  return remembered;
}

/** Saves one change at a time, so that the latest always lands last. */
async function saveChanges(): Promise<void> {
  if (saving) return;
  saving = true;
  try {
    for (const key of unsaved) {
      unsaved.delete(key);
      await request("PUT", `/settings/${key}`, { body: known.get(key)?.peek() }).catch((error: unknown) => {
        unsaved.add(key);
        throw error;
      });
    }
  } catch {
    // The change still holds on this page, and is sent again with the next one.
  } finally {
    saving = false;
  }
}

export async function loadPreferences(): Promise<void> {
  Object.assign(stored, await request("GET", "/settings"));
  loading = true;
  for (const [key, remembered] of known) remembered.value = merge(remembered.peek(), stored[key]);
  loading = false;
}
