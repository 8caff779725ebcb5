import { signal } from "@preact/signals";

/** The address of the page on show. */
export const address = signal(new URL(location.href));

export function navigate(to: string, how: "push" | "replace" = "push"): void {
  const next = new URL(to, location.href);
  const density = address.peek().searchParams.get("density");
  if (density !== null) next.searchParams.set("density", density);
  history[`${how}State`](null, "", next);
  address.value = next;
}

function isOrdinary(click: MouseEvent): boolean {
  return !(click.defaultPrevented || click.button !== 0 || click.ctrlKey || click.metaKey || click.shiftKey);
}

function leadsToPage(link: HTMLAnchorElement): boolean {
  return link.origin === location.origin && !link.target && !link.pathname.startsWith("/api/");
}

/** Makes links between Parlor's pages, and the back button, work without a reload. */
export function followLinks(): void {
  window.addEventListener("popstate", () => {
    address.value = new URL(location.href);
  });
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    if (!link || !isOrdinary(click) || !leadsToPage(link)) return;
    click.preventDefault();
    navigate(link.href);
  });
}
