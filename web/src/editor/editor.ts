import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { deleteLayout, listLayouts, saveLayout } from "../api/layouts";
import type { Layout, LayoutEntry } from "../api/types";
import { confirmFirst } from "../kit/dialog";
import { toast } from "../kit/notices";
import { copyName, sameName } from "./names";

const MOST_UNDOS = 200;

/** A level or map being drawn, valid or not. */
export interface Named {
  name: string;
}

/** What an editor remembers between visits. */
export interface Work<Draft> {
  draft: Draft;
  /** The name of the saved layout that the draft is an edit of, or "". */
  replaces: string;
  /** That layout's data when it was opened, to tell if another tab has changed it since. */
  base?: string;
  /** Set while dropping the draft would lose nothing. */
  untouched?: boolean;
}

/** All that differs between one game's editor and another's. */
export interface EditorSpec<Draft> {
  game: string;
  /** "level" or "map". */
  noun: string;
  /** Where the work is remembered. It holds null until something is drawn. */
  kept: { value: Work<Draft> | null };
  blank(): Draft;
  layoutOf(draft: Draft): Layout;
  draftOf(layout: Layout): Draft;
  /** Makes a layout that has been saved the start screen's choice. */
  onSaved(name: string): void;
}

function alike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * A draft, its undo, and the player's saved layouts. Whatever would replace a
 * saved layout or drop unsaved work asks first. Methods that reach the server throw if it refuses.
 */
export class Editor<Draft extends Named = Named> {
  readonly spec: EditorSpec<Draft>;
  /** Every layout that can be played, once the server has said. */
  readonly layouts = signal<readonly LayoutEntry[]>();
  private readonly work: ReadonlySignal<Work<Draft>>;
  private readonly earlier = signal<readonly Draft[]>([]);
  private lastGesture: unknown;

  constructor(spec: EditorSpec<Draft>) {
    this.spec = spec;
    this.work = computed(() => spec.kept.value ?? { draft: spec.blank(), replaces: "", untouched: true });
  }

  get draft(): Draft {
    return this.work.value.draft;
  }

  get layout(): Layout {
    return this.spec.layoutOf(this.draft);
  }

  get mine(): LayoutEntry[] {
    return this.layouts.value?.filter(({ source }) => source === "mine") ?? [];
  }

  /** The saved layout that the draft is an edit of. */
  get original(): LayoutEntry | undefined {
    return this.mine.find(({ name }) => name === this.work.value.replaces);
  }

  /** Whether the draft has been given another name than its original's. */
  get renamed(): boolean {
    return this.original !== undefined && !sameName(this.original.name, this.draft.name);
  }

  get canUndo(): boolean {
    return this.earlier.value.length > 0;
  }

  /** Changes the draft. Changes in a row with one `gesture`, as in a stroke or a field, are undone together. */
  change(changes: Partial<Draft>, gesture?: unknown): void {
    this.revise({ draft: { ...this.draft, ...changes } }, gesture);
  }

  /** Puts in a drawing that owes nothing to the last, such as a random one. Saving it over the original will ask. */
  redraw(draft: Draft): void {
    this.revise({ draft, base: undefined });
  }

  undo(): void {
    const draft = this.earlier.value.at(-1);
    if (!draft) return;
    this.lastGesture = undefined;
    this.earlier.value = this.earlier.value.slice(0, -1);
    this.spec.kept.value = { ...this.work.value, draft, untouched: false };
  }

  /** Starts on a saved layout, on a copy of any other, or with none on a blank. Returns whether it did. */
  async open(layout?: LayoutEntry): Promise<boolean> {
    const { noun, blank, draftOf } = this.spec;
    const question = {
      title: "Discard your changes?",
      detail: `The ${noun} that you are drawing has not been saved.`,
      verb: "Discard",
    };
    if (!this.work.value.untouched && !(await confirmFirst(question))) return false;
    this.earlier.value = [];
    this.lastGesture = undefined;
    if (layout?.source === "mine") this.settle(draftOf(layout), layout);
    else this.settle(layout ? { ...draftOf(layout), name: copyName(layout.name) } : blank());
    return true;
  }

  async refresh(): Promise<void> {
    this.layouts.value = await listLayouts(this.spec.game);
  }

  /** Saves the draft under its name. Only "rename" takes the original away. Returns whether it did. */
  async save(how: "save" | "rename" = "save"): Promise<boolean> {
    await this.refresh();
    const { draft, base } = this.work.value;
    const { game, noun } = this.spec;
    const old = how === "rename" ? this.original : this.mine.find(({ name }) => sameName(name, draft.name));
    if (old && (old !== this.original || old.data !== base)) {
      const detail = `You have another ${noun} saved under that name. To keep both, cancel and save this one under a new name.`;
      if (!(await confirmFirst({ title: `Replace “${old.name}”?`, detail, verb: "Replace" }))) return false;
    }
    // The server tidies a name, and its spelling is the one to go by.
    const saved = await saveLayout(game, this.spec.layoutOf(draft), old?.name);
    if (alike(this.draft, draft)) this.settle({ ...draft, name: saved.name }, saved);
    else this.spec.kept.value = { draft: this.draft, replaces: saved.name, base: saved.data };
    this.spec.onSaved(saved.name);
    toast(`Saved “${saved.name}”. It is on the start screen.`);
    await this.refresh();
    return true;
  }

  async delete(name: string): Promise<void> {
    const detail = "Games already played on it are kept.";
    if (!(await confirmFirst({ title: `Delete “${name}”?`, detail, verb: "Delete" }))) return;
    await deleteLayout(this.spec.game, name);
    if (name === this.work.value.replaces) this.spec.kept.value = { draft: this.draft, replaces: "" };
    await this.refresh();
  }

  private revise(changes: Partial<Work<Draft>>, gesture?: unknown): void {
    if (alike(changes.draft, this.draft)) return;
    if (gesture === undefined || gesture !== this.lastGesture)
      this.earlier.value = [...this.earlier.value.slice(1 - MOST_UNDOS), this.draft];
    this.lastGesture = gesture;
    this.spec.kept.value = { ...this.work.value, ...changes, untouched: false };
  }

  private settle(draft: Draft, saved?: Layout): void {
    this.spec.kept.value = { draft, replaces: saved?.name ?? "", base: saved?.data, untouched: true };
  }
}
