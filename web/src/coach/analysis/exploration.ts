import { batch, type Signal, signal } from "@preact/signals";
import { show } from "../../api/games";
import { explain, isPassing } from "../../api/request";
import type { CatalogGame, Replay } from "../../api/types";
import { toastError } from "../../kit/notices";
import type { Input } from "../../kit/scene";
import { type Sequence, type Source, sequenceIn, sequencePasted, sourceIn } from "../../shell/analysis-link";
import { Sandbox } from "../sandbox";
import { Notebook } from "./notebook";
import type { Notes } from "./notes";
import {
  amended,
  childOf,
  grown,
  movesOf,
  type Node,
  nearest,
  nodeAt,
  type Path,
  parentOf,
  START,
  type Tree,
} from "./tree";

/** A notebook, and the position in it that is to be on the board. */
interface Opened {
  notebook: Notebook;
  path: Path;
  replay: Replay;
}

/** Only the frames from a ply on are fetched, so that a step costs the same however long the game. */
function showFrom({ origin }: Notebook, path: Path, ply: number, stale?: AbortSignal): Promise<Replay> {
  return show({ game: origin.game, position: origin.position, moves: movesOf(path), from: ply }, stale);
}

async function openSequence(game: string, sequence: Sequence): Promise<Opened> {
  const replay = await show({ game, ...sequence });
  const notebook = Notebook.at(game, replay.start.position ?? "");
  const path = replay.frames.flatMap((frame) => frame.lines).join(" ");
  notebook.change({ tree: grown(notebook.tree, path) });
  return { notebook, path, replay };
}

async function openSource(game: string, { kind, id }: Source, moves: readonly string[]): Promise<Opened> {
  const notebook = await (kind === "study" ? Notebook.ofStudy(id) : Notebook.ofGame(id));
  if (notebook.origin.game !== game) throw new Error(`that ${kind} is of another game`);
  const path = nearest(moves.join(" "), (step) => notebook.tree.has(step));
  return { notebook, path, replay: await showFrom(notebook, path, movesOf(path).length) };
}

/** The analysis board: a notebook's tree, and the place in it that is on show. */
export class Exploration {
  readonly sandbox: Sandbox;
  /** The move that has been made, or is about to be. */
  readonly at: Signal<Path>;
  /** Why the last position offered was refused. */
  readonly fault = signal<string>();
  private readonly book: Signal<Notebook>;
  private readonly drawn: Signal<Path>;
  private readonly waiting = signal(false);
  private readonly info: CatalogGame;
  private asking = new AbortController();

  /** Opens what an address names. If that is no legal sequence, it opens on `opening` and says why. */
  static async open(info: CatalogGame, address: URL, opening: string): Promise<Exploration> {
    const [source, sequence] = [sourceIn(address), sequenceIn(address, opening)];
    if (source) return new Exploration(info, await openSource(info.name, source, sequence.moves));
    try {
      return new Exploration(info, await openSequence(info.name, sequence));
    } catch (error) {
      if (isPassing(error)) throw error;
      const exploration = new Exploration(
        info,
        await openSequence(info.name, { position: opening, moves: [] }),
      );
      exploration.fault.value = `That link could not be opened. ${explain(error)}`;
      return exploration;
    }
  }

  private constructor(info: CatalogGame, { notebook, path, replay }: Opened) {
    this.info = info;
    this.book = signal(notebook);
    this.sandbox = new Sandbox(replay);
    this.at = signal(path);
    this.drawn = signal(path);
  }

  get notebook(): Notebook {
    return this.book.value;
  }

  get tree(): Tree {
    return this.notebook.tree;
  }

  /** What is said of the move that `at` names. */
  get node(): Node {
    return nodeAt(this.tree, this.at.value);
  }

  /** Whether the board has caught up with `at`. */
  get arrived(): boolean {
    return this.drawn.value === this.at.value;
  }

  /** The study or the game that is open, if either is. */
  get source(): Source | undefined {
    const [study, game] = [this.notebook.id.value, this.notebook.origin.of_game];
    if (study) return { kind: "study", id: study };
    return game ? { kind: "game", id: game } : undefined;
  }

  /** How the position on the board was reached. */
  get sequence(): Sequence {
    return { position: this.notebook.origin.position, moves: movesOf(this.drawn.value) };
  }

  get input(): Input<unknown> | undefined {
    return this.waiting.value ? undefined : this.sandbox.input((move) => void this.play(move));
  }

  /** Who makes a ply, counting from 1, and PGN's number for it. The sides take turns, since a pass is a move. */
  turnOf(ply: number): { seat: number; number: number } {
    const since = this.sandbox.replay.peek().start.turn + ply - 1;
    return { seat: since % 2, number: Math.floor(since / 2) + 1 };
  }

  annotate(changes: Partial<Notes>): void {
    this.notebook.change({ tree: amended(this.tree, this.at.peek(), changes) });
  }

  /** Leaves the notebook for a pasted position or link. Returns whether it is a legal one. */
  async load(text: string): Promise<boolean> {
    try {
      const sequence = sequencePasted(text);
      // The server would take no position to mean the opening.
      if (!sequence.position) throw new Error("there is no position in that");
      this.turnTo(await openSequence(this.info.name, sequence));
      return true;
    } catch (error) {
      this.fault.value = explain(error);
      return false;
    }
  }

  /** Forgets what has been tried on a board that is no study. A game's own moves stay. */
  async clear(): Promise<void> {
    const { notebook, source } = this;
    const { game, position } = notebook.origin;
    await notebook.discard();
    this.turnTo(
      await (source
        ? openSource(game, source, this.sequence.moves)
        : openSequence(game, { position, moves: [] })),
    );
  }

  /** Makes a move, and then any pass that it forces. One that is new to the tree is added to it. */
  async play(move: string): Promise<void> {
    if (this.waiting.peek()) return;
    const from = this.drawn.peek();
    const known = movesOf(from).length;
    const { pass } = this.info;
    try {
      let replay = await this.ask(childOf(from, move), known);
      if (pass && replay?.frames.at(-1)?.view.moves.includes(pass)) {
        replay = await this.ask(childOf(from, `${move} ${pass}`), known);
      }
      if (!replay) return;
      const shown = Math.min(known, 1);
      const path = childOf(
        from,
        replay.frames
          .slice(shown)
          .flatMap((frame) => frame.lines)
          .join(" "),
      );
      batch(() => {
        if (!this.tree.has(path)) this.notebook.change({ tree: grown(this.tree, path) });
        this.settle(path, replay, shown);
      });
    } catch (error) {
      toastError(error);
    }
  }

  /** A single step forward is acted out. */
  async go(path: Path): Promise<void> {
    this.at.value = path;
    const known = movesOf(path).length - (path !== START && parentOf(path) === this.drawn.peek() ? 1 : 0);
    try {
      const replay = await this.ask(path, known);
      if (replay) this.settle(path, replay, Math.min(known, 1));
    } catch (error) {
      // The board's own move may have been deleted, and is then no place to go back to.
      if (this.tree.has(this.drawn.peek())) this.at.value = this.drawn.peek();
      toastError(error);
    }
  }

  private turnTo({ notebook, path, replay }: Opened): void {
    this.asking.abort();
    batch(() => {
      this.book.value = notebook;
      this.waiting.value = false;
      this.settle(path, replay, replay.frames.length);
    });
  }

  private settle(path: Path, replay: Replay, known: number): void {
    batch(() => {
      this.fault.value = undefined;
      this.at.value = path;
      this.drawn.value = path;
      this.sandbox.show(replay, known);
    });
  }

  /** Gives nothing if a later question has taken this one's place. */
  private async ask(path: Path, ply: number): Promise<Replay | undefined> {
    this.asking.abort();
    this.asking = new AbortController();
    const { signal: stale } = this.asking;
    this.waiting.value = true;
    try {
      const replay = await showFrom(this.notebook, path, ply, stale);
      return stale.aborted ? undefined : replay;
    } catch (error) {
      if (stale.aborted) return undefined;
      throw error;
    } finally {
      if (!stale.aborted) this.waiting.value = false;
    }
  }
}
