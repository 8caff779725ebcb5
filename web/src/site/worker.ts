import { type Appointment, type Asked, type Broadcast, channelOf, type Part } from "./messages";
import { type Program, prepareModels, type Refusal, startProgram } from "./program";

// The keeper's worker, which brings every tab's requests to Parlor's Go.

const tabs = new Map<string, BroadcastChannel>();

function answer(id: string, part: Part): void {
  const name = channelOf(id);
  if (!tabs.has(name)) tabs.set(name, new BroadcastChannel(name));
  tabs.get(name)?.postMessage({ id, ...part });
}

function refuse(id: string, { message, code }: Refusal): void {
  answer(id, { status: code ? 507 : 503, headers: {} });
  answer(id, { piece: new TextEncoder().encode(JSON.stringify({ detail: message, code })) });
  answer(id, { whole: true });
}

function work(appointment: Appointment): void {
  const { site, term } = appointment;
  const channel = new BroadcastChannel(site);
  const announce = (): void =>
    channel.postMessage({ kind: "keeper", term, listening: true } satisfies Broadcast);
  let started: Promise<Program> | undefined;
  const program = (): Promise<Program> => {
    started ??= startProgram(appointment, answer).catch((refusal: Refusal) => {
      if (!refusal.code) started = undefined;
      throw refusal;
    });
    return started;
  };
  const take = (asked: Asked): void => {
    answer(asked.id, { taken: true });
    program().then(
      ({ serve }) => serve(asked),
      (refusal: Refusal) => refuse(asked.id, refusal),
    );
  };
  channel.onmessage = ({ data }: MessageEvent<Broadcast>) => {
    if (data.kind === "who") announce();
    if (data.kind === "prepare") prepareModels(data.game);
    if (data.kind === "ask" && data.term === term) take(data.asked);
    if (data.kind === "cancel")
      started?.then(
        ({ cancel }) => cancel(data.id),
        () => {},
      );
  };
  announce();
  program().catch(() => {});
}

self.onmessage = ({ data }: MessageEvent<Appointment>) => work(data);
