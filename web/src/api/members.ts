import { request, requestFile } from "./request";
import type { Code, Devices, Door, Listed, Me, Naming, Person, Roll, Ruling, Standing } from "./types.gen";

export type { Code, Device, Listed, Me, Naming, Person, Standing } from "./types.gen";

export function fetchStanding(): Promise<Standing> {
  return request("GET", "/me/standing");
}

export function putMe(naming: Naming): Promise<Me> {
  return request("PUT", "/me", { body: naming });
}

export function deleteMe(): Promise<void> {
  return request("DELETE", "/me");
}

export function fetchAccountFile(): Promise<File> {
  return requestFile("/me/export", {});
}

export function fetchDevices(): Promise<Devices> {
  return request("GET", "/me/devices");
}

export function createDeviceCode(): Promise<Code> {
  return request("POST", "/me/codes");
}

export function createRecoveryKey(): Promise<Code> {
  return request("POST", "/me/key");
}

export function addDevice(code: string): Promise<Me> {
  return request("POST", "/me/devices", { body: { code } });
}

export function deleteDevice(id: string): Promise<void> {
  return request("DELETE", `/me/devices/${id}`);
}

export function createProfile(naming: Naming): Promise<Person> {
  return request("POST", "/profiles", { body: naming });
}

export function putProfile(id: string): Promise<void> {
  return request("PUT", "/me/profile", { body: { id } });
}

export function fetchDoor(): Promise<Door> {
  return request("GET", "/host/door");
}

export function putDoor(closed: boolean): Promise<void> {
  return request("PUT", "/host/door", { body: { closed } });
}

export function createInvitation(uses: number): Promise<Code> {
  return request("POST", "/host/invitations", { body: { uses } });
}

export function deleteInvitation(id: string): Promise<void> {
  return request("DELETE", `/host/invitations/${id}`);
}

export function fetchRoll(name: string, skip: number): Promise<Roll> {
  return request("GET", `/host/members?name=${encodeURIComponent(name)}&skip=${skip}`);
}

export function patchMember(id: string, ruling: Ruling): Promise<Listed> {
  return request("PATCH", `/host/members/${id}`, { body: ruling });
}

export function deleteMember(id: string): Promise<void> {
  return request("DELETE", `/host/members/${id}`);
}

export function createReturnCode(id: string, alone: boolean): Promise<Code> {
  return request("POST", `/host/members/${id}/codes`, { body: { alone } });
}
