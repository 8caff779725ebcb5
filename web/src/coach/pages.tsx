import type { ComponentType, JSX } from "preact";
import type { Box } from "../contract/box";
import type { Subject } from "../contract/coaching";
import { gameInfo } from "../shell/catalog";
import { pagesOf } from "../shell/coach-links";
import { openSubject } from "./subject";

const PAGES: Readonly<Record<string, () => Promise<ComponentType<{ subject: Subject }>>>> = {
  learn: async () => (await import("./learn/learn-page")).LearnPage,
  rules: async () => (await import("./learn/rules-page")).RulesPage,
  puzzles: async () => (await import("./puzzles/puzzles-page")).PuzzlesPage,
  analysis: async () => (await import("./analysis/analysis-page")).AnalysisPage,
};

/** The coach's page at /GAME/NAME, if there is one. */
export async function coachPage(box: Box, name: string): Promise<JSX.Element | undefined> {
  if (!pagesOf(gameInfo(box.name)).some((page) => page.name === name)) return undefined;
  const [Found, subject] = await Promise.all([PAGES[name]?.(), openSubject(box)]);
  return Found && <Found subject={subject} />;
}
