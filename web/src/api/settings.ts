import { request } from "./request";

/** Part of a setting: fields of an object to set, or items of a list to add and remove. */
export interface SettingPatch {
  set?: Record<string, unknown>;
  add?: unknown[];
  remove?: unknown[];
}

export function fetchSettings(): Promise<Record<string, unknown>> {
  return request("GET", "/settings");
}

export function putSetting(key: string, value: unknown): Promise<void> {
  return request("PUT", `/settings/${key}`, { body: value });
}

export function patchSetting(key: string, patch: SettingPatch): Promise<void> {
  return request("PATCH", `/settings/${key}`, { body: patch });
}
