import { expect } from "./parlor";

/** Calls the API as the browser of a page. */
export async function ask(page, method, path, body = undefined, token = undefined) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await page.request.fetch(new URL(`/api${path}`, page.url()).href, {
    method,
    headers,
    data: body,
  });
  const text = await response.text();
  expect(response.ok(), text).toBe(true);
  return text ? JSON.parse(text) : undefined;
}

/** Makes the browser of a page a member, and opens a page of Parlor as them. */
export async function enrol(page, parlor, name, path = "/club") {
  await page.goto(`${parlor.url}/about`);
  const member = await ask(page, "PUT", "/me", { name });
  await page.goto(parlor.url + path);
  return member;
}

/** Makes a game between the members at two pages, with the first in seat 0. Returns its id. */
export async function arrange(first, second, terms) {
  const { id } = await ask(first, "POST", "/challenges", { game: "ataxx", seat: 0, ...terms });
  return (await ask(second, "POST", `/challenges/${id}/accept`)).id;
}

export async function resign(page, id) {
  const { tokens } = await ask(page, "POST", `/games/${id}/tokens`);
  await ask(page, "POST", `/games/${id}/resign`, undefined, tokens.find(Boolean));
}
