import { signal } from "@preact/signals";
import { ALONE } from "../api/build";

/** The static site keeps a page's address after a #, so that a plain host has only one page to serve. */
function addressIn({ href, origin, hash, search }: Location | HTMLAnchorElement): URL {
  if (!ALONE) return new URL(href);
  const found = new URL(`${origin}/${hash.replace(/^#\/*/, "")}`);
  found.search ||= search;
  return found;
}

/** What the browser's bar shows for a path. */
export function linkTo(path: string): string {
  return new URL(ALONE ? `#${path}` : path, location.href).href;
}

/** The address of the page on show. */
export const address = signal(addressIn(location));

export function navigate(to: string, how: "push" | "replace" = "push"): void {
  const next = new URL(to, address.peek());
  const density = address.peek().searchParams.get("density");
  if (density !== null) next.searchParams.set("density", density);
  history[`${how}State`](null, "", linkTo(next.pathname + next.search + next.hash));
  address.value = next;
}

function isOrdinary(click: MouseEvent): boolean {
  return !(click.defaultPrevented || click.button !== 0 || click.ctrlKey || click.metaKey || click.shiftKey);
}

function leadsToPage(link: HTMLAnchorElement): boolean {
  return link.origin === location.origin && !link.target && !addressIn(link).pathname.startsWith("/api/");
}

/** Makes links between Parlor's pages, and the back button, work without a reload. */
export function followLinks(): void {
  window.addEventListener("popstate", () => {
    address.value = addressIn(location);
  });
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    if (!link || !isOrdinary(click) || !leadsToPage(link)) return;
    click.preventDefault();
    navigate(addressIn(link).href);
  });
}
