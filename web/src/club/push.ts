import { deleteSubscription, fetchPush, putSubscription } from "../api/push";

/** Whether this browser is notified, or else why it cannot be. */
export type Notifying = "on" | "off" | "blocked" | "insecure" | "unable";

async function idOf({ endpoint }: PushSubscription): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(endpoint));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );
}

async function present(): Promise<PushSubscription | undefined> {
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? undefined;
}

export async function notifying(): Promise<Notifying> {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "serviceWorker" in navigator)) return "unable";
  if (Notification.permission === "denied") return "blocked";
  const subscription = await present();
  if (!subscription) return "off";
  return (await fetchPush()).subscriptions.includes(await idOf(subscription)) ? "on" : "off";
}

export async function startNotifying(): Promise<void> {
  // It must be asked at once, while the press still counts.
  if ((await Notification.requestPermission()) !== "granted") return;
  const key = bytesOf((await fetchPush()).key);
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that was made for another Parlor at this address would be refused.
  const old = await pushManager.getSubscription();
  if (old && new Uint8Array(old.options.applicationServerKey ?? new ArrayBuffer(0)).join() !== key.join())
    await old.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Error("this browser could not reach its notification service");
  });
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  await putSubscription({ endpoint: made.endpoint, keys: { p256dh, auth } });
}

/** The browser keeps its subscription, which another of the household may be using. */
export async function stopNotifying(): Promise<void> {
  const subscription = await present();
  if (subscription) await deleteSubscription(await idOf(subscription));
}
