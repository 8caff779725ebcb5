import { broadcast, keeper } from "./keeper";
import { type Asked, type Reply, siteName } from "./messages";

interface Waiting {
  asked: Asked;
  /** How far it has got: a worker has taken it, and then has begun to answer. */
  stage: "sent" | "taken" | "begun";
  hear(reply: Reply): void;
  fail(reason: unknown): void;
}

const NO_CONTENT = 204;
const tab = `${siteName()} ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
const waiting = new Map<string, Waiting>();
let count = 0;

new BroadcastChannel(tab).onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.hear(data);

function cancel(id: string): void {
  if (waiting.delete(id)) broadcast({ kind: "cancel", id });
}

/** Each sending has an id of its own, so that a keeper that wakes up late is not heard. */
function send(request: Waiting): void {
  cancel(request.asked.id);
  const term = keeper.peek();
  request.asked.id = `${tab} ${count++}`;
  waiting.set(request.asked.id, request);
  if (term !== undefined) broadcast({ kind: "ask", term, asked: request.asked });
}

// A new keeper is asked whatever it is safe to ask twice. The rest fail, as when a server restarts.
keeper.subscribe(() => {
  for (const request of [...waiting.values()]) {
    const { stage, asked } = request;
    if (stage === "sent" || (stage === "taken" && asked.method === "GET")) send(request);
    else request.fail(new TypeError("the keeper has changed"));
  }
});

// The keeper must not think, or keep a clock running, for a tab that has gone.
window.addEventListener("pagehide", () => {
  for (const { stage, fail } of [...waiting.values()])
    if (stage === "begun") fail(new TypeError("the page has gone"));
});

/** As fetch, for a route of the API. */
export async function ask(
  target: string,
  { method = "GET", headers, body, signal }: RequestInit = {},
): Promise<Response> {
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(body?.toString());
  signal?.throwIfAborted();
  const asked = {
    id: "",
    method,
    target,
    authorization: new Headers(headers).get("Authorization") ?? "",
    body: bytes,
  };
  return new Promise((resolve, reject) => {
    let pieces: ReadableStreamDefaultController<Uint8Array>;
    const answer = new ReadableStream<Uint8Array>({
      start: (controller) => {
        pieces = controller;
      },
      cancel: () => cancel(asked.id),
    });
    const fail = (reason: unknown): void => {
      cancel(asked.id);
      pieces.error(reason);
      reject(reason);
    };
    const hear = (reply: Reply): void => {
      if ("taken" in reply) request.stage = "taken";
      else if ("status" in reply) {
        request.stage = "begun";
        resolve(new Response(reply.status === NO_CONTENT ? null : answer, reply));
      } else if ("piece" in reply) pieces.enqueue(reply.piece);
      else if (reply.whole) {
        waiting.delete(asked.id);
        pieces.close();
      } else fail(new TypeError("the answer was cut short"));
    };
    const request: Waiting = { asked, stage: "sent", hear, fail };
    signal?.addEventListener("abort", () => waiting.has(asked.id) && fail(signal.reason));
    send(request);
  });
}
