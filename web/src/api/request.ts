import { ALONE, connection } from "./build";
import type { Problem } from "./types.gen";

/** A request that failed, with a message fit to show a player. */
export class RequestError extends Error {
  /** The HTTP status, or 0 if the server was not reached. */
  readonly status: number;
  /** Which problem it is. An answer that is not Parlor's own, such as a proxy's, has none. */
  readonly code: string | undefined;

  constructor(message: string, status: number, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export interface Options {
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  token?: string | null;
  signal?: AbortSignal;
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

const UNREACHABLE = ALONE
  ? "Parlor was interrupted in this browser. Try that again."
  : "Parlor is not answering. Is it still running?";
/** What a reverse proxy answers while Parlor is stopped. */
const PROXY_ALONE = [502, 503, 504];

/** A cut network need not refuse a request: it may only never answer. */
const PATIENCE_MS = 20_000;

async function send(method: Method, path: string, { body, token, signal }: Options): Promise<Response> {
  const headers = new Headers();
  const file = body instanceof Blob;
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", file ? "application/octet-stream" : "application/json");
  let response: Response;
  try {
    response = await (connection.fetch ?? fetch)(`/api${path}`, {
      method,
      headers,
      signal,
      body: file ? body : JSON.stringify(body),
    });
  } catch (error) {
    throw signal?.aborted && signal.reason?.name !== "TimeoutError"
      ? error
      : new RequestError(UNREACHABLE, 0);
  }
  if (response.ok) return response;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  const otherwise = PROXY_ALONE.includes(response.status)
    ? UNREACHABLE
    : `The server answered ${response.status}.`;
  throw new RequestError(problem.detail ?? otherwise, response.status, problem.code);
}

/** Calls a route under /api and returns its answer as it came. A caller with a signal, or a file, decides how long to wait. */
export async function requestText(method: Method, path: string, options: Options = {}): Promise<string> {
  const patient = ALONE || options.body instanceof Blob;
  const signal = options.signal ?? (patient ? undefined : AbortSignal.timeout(PATIENCE_MS));
  const response = await send(method, path, { ...options, signal });
  return response.text().catch(() => {
    throw new RequestError(UNREACHABLE, 0);
  });
}

/** Calls a route under /api and returns its JSON answer. */
export async function request<Answer = void>(
  method: Method,
  path: string,
  options: Options = {},
): Promise<Answer> {
  const text = await requestText(method, path, options);
  return text === "" ? (undefined as Answer) : JSON.parse(text);
}

/** Calls a route that answers with one JSON value a line, as its work goes on. */
export async function* stream<Line>(
  method: Method,
  path: string,
  options: Options = {},
): AsyncGenerator<Line> {
  for await (const line of linesOf(await send(method, path, options))) yield JSON.parse(line);
}

export async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.filter((line) => line !== "");
  }
}

/** Fetches a file, with the name that the server gives it. */
export async function requestFile(path: string, options: Options): Promise<File> {
  const response = await send("GET", path, options);
  const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  return new File([await response.blob()], name ?? "parlor");
}

/** Whether the same request may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  return error instanceof RequestError && [0, 429, ...PROXY_ALONE].includes(error.status);
}

/** Whether Parlor did not answer at all. */
export function isUnanswered(error: unknown): boolean {
  return (
    error instanceof RequestError && error.code === undefined && [0, ...PROXY_ALONE].includes(error.status)
  );
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof RequestError && codes.some((code) => code === error.code);
}

/** Whether Parlor itself says that a game does not exist. A proxy may answer 404 while Parlor is only stopped. */
export function isGameGone(error: unknown): boolean {
  return hasCode(error, "no_saved_game", "game_deleted");
}

/** An error's message as a sentence. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // A message may open with a cell or a move, whose case matters.
  const opened = /^[a-z]+\b/.test(message) ? message.charAt(0).toUpperCase() + message.slice(1) : message;
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}
