import { expect, test, vi } from "vitest";
import { listenForPush } from "./push-worker";

const NOTICE = { title: "Your move in Boop", body: "Ada is waiting.", path: "/g/abc", topic: "abc" };

function worker(tabs) {
  const listeners = {};
  const shown = [];
  const scope = {
    registration: {
      showNotification: async (title, options) => shown.push({ title, ...options, close: () => shown.pop() }),
      getNotifications: async () => [...shown],
    },
    clients: { matchAll: async () => tabs, openWindow: vi.fn() },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  };
  listenForPush(scope);
  const fire = (type, event) => new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  return {
    shown,
    opened: scope.clients.openWindow,
    push: () => fire("push", { data: { json: () => NOTICE } }),
    press: () => fire("notificationclick", { notification: shown[0] }),
  };
}

test("a notice that is pressed opens its page", async () => {
  const { push, press, shown, opened } = worker([{ url: "https://club.example/", focused: true }]);
  await push();
  expect(shown).toMatchObject([{ title: NOTICE.title, body: NOTICE.body }]);
  await press();
  expect([shown, opened.mock.calls]).toEqual([[], [["/g/abc"]]]);
});

test("a tab that has the page is brought forward, and one in front needs no notice", async () => {
  const tab = { url: "https://club.example/g/abc", focused: false, focus: vi.fn() };
  const { push, press, shown, opened } = worker([tab]);
  await push();
  await press();
  expect([tab.focus.mock.calls.length, opened.mock.calls.length]).toEqual([1, 0]);
  tab.focused = true;
  await push();
  expect(shown).toEqual([]);
});
