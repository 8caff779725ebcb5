import { signal } from "@preact/signals";
import { type Appointment, type Broadcast, siteName } from "./messages";

// One tab at a time is the keeper: it holds a Web Lock and runs the worker that answers every tab. So two
// tabs share one Parlor, as they would a server's. The database itself refuses a keeper that was replaced.

const ASK_EVERY_MS = 600;
/** A keeper that misses so many roll calls is taken to be asleep, as a phone's hidden tab soon is. */
const MOST_MISSED = 5;

/** The term of the worker that is listening, once one is. */
export const keeper = signal<number>();

const site = siteName();
const channel = new BroadcastChannel(site);
let latest = 0;
let missed = 0;
let version = "";
let mine: { term: number; worker: Worker } | undefined;
let queued: AbortController | undefined;

export function broadcast(message: Broadcast): void {
  channel.postMessage(message);
}

function resign(): void {
  mine?.worker.terminate();
  mine = undefined;
}

function keep(): void {
  resign();
  latest = Math.max(Date.now(), latest + 1);
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const term = latest;
  mine = { term, worker };
  worker.postMessage({ site, term, version } satisfies Appointment);
  // A worker that crashes, or cannot be loaded, is started again.
  worker.onerror = () => setTimeout(() => mine?.term === term && keep(), 1000);
  broadcast({ kind: "keeper", term, listening: false });
}

/** Waits for the lock, or takes it, and holds it until the tab closes. */
function stand(how: "in turn" | "now"): void {
  // A plain http address has no locks, and gets by on roll calls.
  if (!navigator.locks) {
    if (how === "now") keep();
    return;
  }
  queued?.abort();
  const turn = new AbortController();
  queued = turn;
  const hold = (): Promise<never> => new Promise(keep);
  navigator.locks
    .request(site, how === "now" ? { steal: true } : { signal: turn.signal }, hold)
    .catch((error: Error) => {
      if (turn.signal.aborted) return;
      // A browser that refuses to store anything refuses locks too. The worker will say so.
      if (error.name !== "AbortError") return keep();
      resign();
      stand("in turn");
    });
}

function hear({ data }: MessageEvent<Broadcast>): void {
  if (data.kind === "who" && mine) broadcast({ kind: "keeper", term: mine.term, listening: false });
  if (data.kind !== "keeper" || data.term < latest) return;
  if (mine && data.term > mine.term) resign();
  [latest, missed] = [data.term, 0];
  if (data.listening) keeper.value = data.term;
}

function callRoll(): void {
  if (mine || document.hidden) return;
  missed = (missed + 1) % (MOST_MISSED + 1);
  if (missed === 0) stand("now");
  else broadcast({ kind: "who" });
}

export function findKeeper(release: string): void {
  version = release;
  channel.onmessage = hear;
  broadcast({ kind: "who" });
  stand("in turn");
  setInterval(callRoll, ASK_EVERY_MS);
}
