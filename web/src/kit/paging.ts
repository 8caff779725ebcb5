import { useState } from "preact/hooks";
import { type Loaded, useLoaded } from "./loading";

export interface Page<Item> {
  items: Item[];
  /** Where the next page starts, if there is one. */
  next?: string;
}

export interface Paged<Item> extends Loaded<Item[]> {
  /** Adds the next page. Absent after the last. */
  more?(): Promise<void>;
  /** Takes out items that are known to have gone. */
  drop(gone: (item: Item) => boolean): void;
}

/** Loads a long list's first page, and the others as they are asked for. */
export function usePaged<Item>(load: (from?: string) => Promise<Page<Item>>): Paged<Item> {
  const first = useLoaded(() => load(), []);
  const [changed, setChanged] = useState<Page<Item> & { since: unknown }>();
  const shown = changed && changed.since === first.value ? changed : first.value;
  if (!shown) return { ...first, value: undefined, drop: () => {} };
  const { items, next } = shown;
  const more = async (): Promise<void> => {
    const page = await load(next);
    setChanged({ since: first.value, items: [...items, ...page.items], next: page.next });
  };
  return {
    value: items,
    reload: first.reload,
    more: next ? more : undefined,
    drop: (gone) => setChanged({ since: first.value, items: items.filter((item) => !gone(item)), next }),
  };
}
