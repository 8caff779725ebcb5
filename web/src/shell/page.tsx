import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/button";
import { Confirmation } from "../kit/dialog";
import { useFocusCatcher } from "../kit/focus";
import { inboxNews } from "./inbox";
import { MuteButton } from "./mute-button";
import "./page.css";

interface PageProps {
  /** The browser tab's title. */
  title?: string;
  /** The name of the game whose look it takes. */
  theme?: string;
  class?: string;
  children: ComponentChildren;
}

/** The whole window. It scrolls only if its content needs to. */
export function Page({ title, theme, class: className = "", children }: PageProps): JSX.Element {
  const news = inboxNews.value;
  useEffect(() => {
    document.title = [news, title, "Parlor"].filter(Boolean).join(" · ");
  }, [news, title]);
  const page = useFocusCatcher();
  return (
    <main ref={page} aria-label={title} class={`page ${theme ? `theme-${theme}` : ""} ${className}`}>
      {children}
      <Confirmation />
    </main>
  );
}

interface BarProps {
  title: ComponentChildren;
  /** Where the way out leads, if not home. */
  back?: { href: string; label: string };
  children?: ComponentChildren;
}

/** The strip at the top of a page: the way out, the title, and any tools. */
export function PageBar({ title, back, children }: BarProps): JSX.Element {
  return (
    <header class="page-bar">
      <Button
        look="quiet"
        icon={back ? "back" : "home"}
        label={back?.label ?? "Home"}
        href={back?.href ?? "/"}
      />
      <h1>{title}</h1>
      {children}
      <MuteButton />
    </header>
  );
}
