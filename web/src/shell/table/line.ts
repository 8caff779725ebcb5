import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { connection } from "../../api/build";
import { isGameGone, request } from "../../api/request";
import type { Update } from "../../api/types";
import type { Hello } from "../../api/types.gen";

/** The table beats every few seconds, so a socket that is silent for this long is cut, however open it looks. */
const SILENCE_MS = 10_000;

/** The live connection to a table. It mends itself. */
export class Line<Board> {
  readonly online = signal(false);
  private readonly socket: ReconnectingSocket;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();

  /** `onGone` is called if the table no longer exists, which no reconnection will mend. */
  constructor(id: string, hello: Hello, onUpdate: (update: Update<Board>) => void, onGone: () => void) {
    const url = `${location.origin.replace(/^http/, "ws")}/api/games/${id}/live?hello=1`;
    this.socket = new ReconnectingSocket(url, [], {
      WebSocket: connection.Socket,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
    });
    for (const sign of ["open", "message"] as const) {
      this.socket.addEventListener(sign, () => {
        clearTimeout(this.silence);
        this.silence = setTimeout(() => this.socket.reconnect(), SILENCE_MS);
      });
    }
    this.socket.addEventListener("open", () =>
      this.socket.send(JSON.stringify({ ...hello, heartbeat: true })),
    );
    this.socket.addEventListener("message", (message) => {
      this.online.value = true;
      const heard: Update<Board> | { beat: true } = JSON.parse(message.data);
      if (!("beat" in heard)) onUpdate(heard);
    });
    this.socket.addEventListener("close", () => {
      if (this.listening.signal.aborted) return;
      this.online.value = false;
      // A socket is not told why it was refused, but a request is.
      request("GET", `/games/${id}`).catch((error: unknown) => {
        if (isGameGone(error)) onGone();
      });
    });
    // A sleeping device stops this page's clock and can leave the socket dead without closing it.
    const refresh = (): void => {
      if (!document.hidden) this.socket.reconnect();
    };
    document.addEventListener("visibilitychange", refresh, { signal: this.listening.signal });
    for (const change of ["online", "offline"]) {
      window.addEventListener(change, refresh, { signal: this.listening.signal });
    }
  }

  close(): void {
    clearTimeout(this.silence);
    this.listening.abort();
    this.socket.close();
  }
}
