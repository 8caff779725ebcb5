import { useEffect } from "preact/hooks";
import { address, navigate } from "../shell/router";

/** Browsers refuse to rewrite the address many times a second. */
const REWRITING_MS = 300;

/** Keeps the reader's place in the address, so that a reload or a link comes back to it. */
export function useBookmark(path: string | undefined): void {
  useEffect(() => {
    if (path === undefined) return;
    const rewrite = (): void => {
      // A page that has been left may linger for a frame.
      if (path.startsWith(`${address.peek().pathname}?`)) navigate(path, "replace");
    };
    const rewriting = setTimeout(rewrite, REWRITING_MS);
    // A click may lead away before then, and Back must find the place too.
    addEventListener("click", rewrite, { capture: true, once: true });
    return () => {
      clearTimeout(rewriting);
      removeEventListener("click", rewrite, { capture: true });
    };
  }, [path]);
}
