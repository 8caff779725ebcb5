import { linesOf } from "../api/request";
import { ask } from "./ask";

const BEAT_MS = 3000;

/** As much of a WebSocket as a table's line uses. The first message sent is the request, and the rest is its answer. */
export class Socket extends EventTarget {
  readyState: number = WebSocket.CONNECTING;
  private readonly target: string;
  private readonly closing = new AbortController();

  constructor(url: string) {
    super();
    this.target = new URL(url).pathname;
    queueMicrotask(() => {
      if (this.readyState !== WebSocket.CONNECTING) return;
      this.readyState = WebSocket.OPEN;
      this.dispatchEvent(new Event("open"));
    });
  }

  async send(hello: string): Promise<void> {
    const tell = (data: string): boolean => this.dispatchEvent(new MessageEvent("message", { data }));
    let beating: ReturnType<typeof setInterval> | undefined;
    try {
      const response = await ask(this.target, { body: hello, signal: this.closing.signal });
      if (!response.ok) return;
      // Roll calls find a keeper that has gone, so a quiet line is sound.
      beating = setInterval(tell, BEAT_MS, '{"beat":true}');
      for await (const line of linesOf(response)) tell(line);
    } catch {
      // Closing says as much as a socket would.
    } finally {
      clearInterval(beating);
      this.close();
    }
  }

  close(): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.closing.abort();
    this.dispatchEvent(new CloseEvent("close"));
  }
}
