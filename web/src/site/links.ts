import { options } from "preact";
import { requestFile } from "../api/request";
import { saveFile } from "../kit/files";
import { toastError } from "../kit/notices";

const API = "#/api";

/** Pages write their links as on a server. Here each goes after the #, and a download is asked of the worker. */
export function adaptLinks(): void {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: unknown };
    if (vnode.type === "a" && typeof props.href === "string" && props.href.startsWith("/"))
      props.href = `#${props.href}`;
    earlier?.(vnode);
  };
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    if (!link?.hash.startsWith(`${API}/`)) return;
    click.preventDefault();
    requestFile(link.hash.slice(API.length), {}).then(saveFile, toastError);
  });
}
