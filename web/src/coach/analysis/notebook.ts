import { batch, type Signal, signal } from "@preact/signals";
import { hasCode, isPassing, RequestError } from "../../api/request";
import { deleteStudy, fetchGameStudy, fetchStudy, saveStudy } from "../../api/studies";
import {
  type Contents,
  contentsOf,
  type Draft,
  draftsOf,
  dropDrafts,
  keepDraft,
  keepScratch,
  merged,
  type Origin,
  scratchOf,
  studiesWithDrafts,
  withDraft,
  written,
} from "./drafts";
import type { WrittenSlip } from "./slips";
import { BARE, type Tree } from "./tree";

/** Changes that follow one another closely are sent together. */
const GATHERING_MS = 600;
const RETRY_MS = 2000;

const BLANK: Contents = { name: "", shared: false, tree: BARE };

function randomId(): string {
  const letters = "abcdefghijklmnopqrstuvwxyz234567";
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => letters[byte % 32]).join("");
}

/** The analysis board's tree. Once it is a study, each change is saved, and waits in the browser until it has been. */
export class Notebook {
  readonly contents: Signal<Contents>;
  /** Set once it is a study. */
  readonly id = signal<string>();
  /** Unset in somebody else's study, where moves can be tried and nothing is saved. */
  readonly mine = signal(true);
  readonly unsaved = signal(false);
  /** Why the last save failed, until one succeeds. */
  readonly trouble = signal<{ error: unknown; retrying: boolean }>();
  origin: Origin;
  /** What its game's review has written into the tree. */
  slips: readonly WrittenSlip[] = [];
  /** What the server had at `rev`. */
  private base: Contents;
  private rev = 0;
  private readonly writer = randomId();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private exchange: Promise<unknown> = Promise.resolve();

  private constructor(origin: Origin, base: Contents) {
    this.origin = origin;
    this.base = base;
    this.contents = signal(base);
  }

  static blank(game: string, position: string): Notebook {
    return new Notebook({ game, position }, BLANK);
  }

  /** A position, with whatever this tab has tried from it. */
  static at(game: string, position: string): Notebook {
    return Notebook.blank(game, position).resumed();
  }

  static async ofGame(id: string): Promise<Notebook> {
    const study = await fetchGameStudy(id);
    return new Notebook(
      { game: study.game, position: study.position, of_game: id },
      contentsOf(study),
    ).resumed();
  }

  /** A study, with any changes that never left this browser. */
  static async ofStudy(id: string): Promise<Notebook> {
    const study = await fetchStudy(id).catch((error: unknown) => {
      const [draft] = draftsOf(id);
      if (!draft || !hasCode(error, "no_study")) throw error;
      return { ...draft.origin, ...draft.base, rev: draft.rev, mine: true };
    });
    const drafts = study.mine ? draftsOf(id) : [];
    const origin = drafts[0]?.origin ?? { game: study.game, position: study.position };
    const notebook = new Notebook(origin, contentsOf(study));
    notebook.rev = study.rev;
    notebook.slips = drafts[0]?.slips ?? [];
    notebook.id.value = id;
    notebook.mine.value = study.mine;
    if (drafts.length > 0) {
      dropDrafts(id);
      notebook.change(drafts.reduce(withDraft, notebook.base));
    }
    return notebook;
  }

  /** Sends whatever was left unsaved in any study. What still cannot be saved goes on waiting. */
  static async saveDrafts(): Promise<void> {
    await Promise.allSettled(studiesWithDrafts().map(async (id) => (await Notebook.ofStudy(id)).send()));
  }

  private resumed(): this {
    const scratch = scratchOf(this.origin);
    if (scratch) this.contents.value = withDraft(this.base, scratch);
    this.slips = scratch?.slips ?? [];
    return this;
  }

  get tree(): Tree {
    return this.contents.value.tree;
  }

  change(changes: Partial<Contents>): void {
    this.contents.value = { ...this.contents.peek(), ...changes };
    if (!this.mine.peek()) return;
    this.noteProgress();
    if (this.id.peek()) this.sendAfter(GATHERING_MS);
  }

  /** Makes it a study, if it is none, and resolves with its id once the server has all of it. */
  async save(): Promise<string> {
    const id = this.id.peek() ?? this.beginStudy();
    await this.send();
    return id;
  }

  /** Goes on as a new study of the player's own. */
  async saveCopy(): Promise<void> {
    await this.inTurn(async () => {
      const { game, position } = this.origin;
      keepDraft(this.id.peek() ?? "", this.writer, undefined);
      this.origin = { game, position, of_study: this.id.peek() };
      this.contents.value = { ...this.contents.peek(), shared: false };
      this.beginStudy();
    });
    await this.send();
  }

  /** Deletes the study, or forgets a board that is none. */
  discard(): Promise<void> {
    return this.inTurn(async () => {
      const id = this.id.peek();
      if (!id) return keepScratch(this.origin, undefined);
      await removeStudy(id);
      this.mine.value = false;
    });
  }

  /** Takes in what has been saved from elsewhere. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const id = this.id.peek();
      if (id && this.rev > 0) await this.takeIn(id);
    });
  }

  private beginStudy(): string {
    const id = randomId();
    if (!this.id.peek()) keepScratch(this.origin, undefined);
    [this.rev, this.base] = [0, BLANK];
    batch(() => {
      this.id.value = id;
      this.mine.value = true;
      this.noteProgress();
    });
    return id;
  }

  private get ahead(): boolean {
    return this.mine.peek() && (this.rev === 0 || this.contents.peek() !== this.base);
  }

  private noteProgress(): void {
    const { origin, rev, slips } = this;
    const draft: Draft | undefined = this.ahead
      ? { origin, rev, slips, base: written(this.base), changed: written(this.contents.peek()) }
      : undefined;
    const id = this.id.peek();
    if (id) keepDraft(id, this.writer, draft);
    else keepScratch(origin, draft);
    this.unsaved.value = this.ahead;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.exchange.then(work);
    this.exchange = done.catch(() => {});
    return done;
  }

  private sendAfter(ms: number): void {
    clearTimeout(this.timer);
    // The page shows any trouble.
    this.timer = setTimeout(() => this.send().catch(() => {}), ms);
  }

  private send(): Promise<void> {
    return this.inTurn(async () => {
      try {
        for (let id = this.id.peek(); id && this.ahead; id = this.id.peek()) await this.sendOnce(id);
        this.trouble.value = undefined;
      } catch (error) {
        const retrying = isPassing(error) || (error instanceof RequestError && error.status === 507);
        this.trouble.value = { error, retrying };
        if (retrying) this.sendAfter(RETRY_MS);
        throw error;
      }
    });
  }

  private async sendOnce(id: string): Promise<void> {
    const sent = this.contents.peek();
    try {
      const { rev, name } = await saveStudy(id, { ...this.origin, ...written(sent), rev: this.rev });
      [this.rev, this.base] = [rev, { ...sent, name }];
      const now = this.contents.peek();
      this.contents.value = now === sent ? this.base : { ...now, name: now.name || name };
      this.noteProgress();
    } catch (error) {
      if (!hasCode(error, "study_changed")) throw error;
      await this.takeIn(id);
    }
  }

  private async takeIn(id: string): Promise<void> {
    const study = await fetchStudy(id);
    if (study.rev === this.rev) return;
    // A server put back from a backup has deleted nothing: it has only forgotten.
    const base = study.rev < this.rev ? BLANK : this.base;
    const [mine, theirs] = [this.contents.peek(), contentsOf(study)];
    [this.rev, this.base] = [study.rev, theirs];
    if (mine === base) this.contents.value = theirs;
    else this.change(merged(base, mine, theirs));
  }
}

/** Deletes a study, whether or not it has ever reached the server. */
export async function removeStudy(id: string): Promise<void> {
  await deleteStudy(id).catch((error: unknown) => {
    if (!hasCode(error, "no_study")) throw error;
  });
  dropDrafts(id);
}
