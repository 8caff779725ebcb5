import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { ROOT } from "./build";

const PATH = "/some/one/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves site/ under a path, with no rewriting, no compression and no header but a type. */
export class PlainHost {
  url = "";
  /** Every file that has been sent, by name. */
  sent = new Map();
  /** May change a file on its way, or hold it back. */
  tamper = (_name, file) => file;
  server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(PATH.length) || "index.html";
    const file = pathname.startsWith(PATH) && (await readFile(`${ROOT}site/${name}`).catch(() => undefined));
    if (!file) return response.writeHead(404).end();
    const body = await this.tamper(name, file);
    this.sent.set(name, body);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}${PATH}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
