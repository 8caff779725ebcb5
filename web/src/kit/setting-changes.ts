import { signal } from "@preact/signals";
import { explain, isPassing } from "../api/request";
import { patchSetting, putSetting, type SettingPatch } from "../api/settings";
import { keep, kept } from "./browser-storage";
import { toast } from "./notices";

/** A setting's new value. With the one before, only what differs is sent, so that other tabs' changes stand. */
export interface Change {
  before?: unknown;
  after: unknown;
}

const KEPT_AS = "unsaved";
const RETRY_MS = 2000;

/** Why the latest changes are not saved, for as long as they are not. */
export const savingTrouble = signal<string>();
const unsaved = new Map<string, Change>();
let saving: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** What a change does to a list or an object. Any other change replaces the value. */
export function patchFor({ before, after }: Change): SettingPatch | undefined {
  if (Array.isArray(before) && Array.isArray(after)) {
    const missing = (items: unknown[], from: unknown[]): unknown[] =>
      items.filter((item) => !from.some((other) => same(item, other)));
    return { add: missing(after, before), remove: missing(before, after) };
  }
  if (!(before instanceof Object && after instanceof Object)) return undefined;
  const fields = new Map(Object.entries(before));
  return {
    set: Object.fromEntries(Object.entries(after).filter(([name, value]) => !same(value, fields.get(name)))),
  };
}

/** The browser keeps a change until the server has it, in case the page is closed first. */
function note(key: string, change: Change | undefined): void {
  if (change) unsaved.set(key, change);
  else unsaved.delete(key);
  keep(KEPT_AS, { ...kept<object>(KEPT_AS), [key]: change });
}

/** Sends one setting until the server has its latest value. */
async function send(key: string): Promise<void> {
  for (let change = unsaved.get(key); change; change = unsaved.get(key)) {
    const patch = patchFor(change);
    await (patch ? patchSetting(key, patch) : putSetting(key, change.after));
    const latest = unsaved.get(key);
    note(key, latest === change ? undefined : { before: patch && change.after, after: latest?.after });
  }
}

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  const failures: unknown[] = [];
  for (const key of unsaved.keys()) await send(key).catch((error: unknown) => failures.push(error));
  if (failures.some(isPassing)) retry = setTimeout(save, RETRY_MS);
  const trouble = failures.length > 0 ? `Your changes are not saved yet. ${explain(failures[0])}` : undefined;
  if (trouble !== savingTrouble.peek()) toast(trouble ?? "Your changes are saved.");
  savingTrouble.value = trouble;
}

function save(): Promise<void> {
  saving ??= sendAll().finally(() => {
    saving = undefined;
  });
  return saving;
}

export function saveChange(key: string, change: Change): void {
  note(key, { ...change, ...unsaved.get(key), after: change.after });
  void save();
}

/** Sends the changes that an earlier page could not. Returns the values that are still not saved. */
export async function saveLeftovers(): Promise<Record<string, unknown>> {
  for (const [key, change] of Object.entries(kept<Record<string, Change>>(KEPT_AS) ?? {}))
    unsaved.set(key, change);
  await save();
  return Object.fromEntries([...unsaved].map(([key, { after }]) => [key, after]));
}
