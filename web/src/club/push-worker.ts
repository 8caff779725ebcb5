/** What the server sends. */
interface Notice {
  title: string;
  body: string;
  path: string;
  topic: string;
}

interface Tab {
  url: string;
  focused: boolean;
  focus(): Promise<unknown>;
}

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

/** What is used of a service worker's scope, whose own types clash with a page's. */
export interface PushScope {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(which: object): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
  addEventListener(
    type: "push",
    listener: (event: Lasting & { data: { json(): Notice } | null }) => void,
  ): void;
  addEventListener(
    type: "notificationclick",
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
}

async function tabsAt(scope: PushScope, path: string): Promise<Tab[]> {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => new URL(url).pathname === path);
}

async function show(scope: PushScope, { title, body, path, topic }: Notice): Promise<void> {
  const { registration } = scope;
  const seen = (await tabsAt(scope, path)).some(({ focused }) => focused);
  // A browser cancels a subscription whose messages show nothing, so even old news is shown for a moment.
  await registration.showNotification(title, {
    body,
    tag: topic,
    data: path,
    icon: "/icon-192.png",
    silent: seen,
  });
  if (seen) for (const shown of await registration.getNotifications({ tag: topic })) shown.close();
}

async function open(scope: PushScope, path: string): Promise<void> {
  const [tab] = await tabsAt(scope, path);
  await (tab ? tab.focus() : scope.clients.openWindow(path));
}

/** Has a service worker show the server's notices, and open the page of one that is pressed. */
export function listenForPush(scope: PushScope): void {
  scope.addEventListener("push", (event) => {
    if (event.data) event.waitUntil(show(scope, event.data.json()));
  });
  scope.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(scope, event.notification.data));
  });
}
