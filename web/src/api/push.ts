import { request } from "./request";
import type { Push, Subscription } from "./types.gen";

export function fetchPush(): Promise<Push> {
  return request("GET", "/me/push");
}

export function putSubscription(subscription: Subscription): Promise<void> {
  return request("PUT", "/me/push", { body: subscription });
}

export function deleteSubscription(id: string): Promise<void> {
  return request("DELETE", `/me/push/${id}`);
}
