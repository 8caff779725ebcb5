import type { JSX } from "preact";
import { Page, PageBar } from "../page";
import { EmptyRoom } from "./empty-room";

export function NotFound({
  children = "There is no such room in this house.",
}: {
  children?: string;
}): JSX.Element {
  return (
    <Page title="Not found">
      <PageBar title="Not found" />
      <EmptyRoom>{children}</EmptyRoom>
    </Page>
  );
}

export function GameGone(): JSX.Element {
  return <NotFound>This game is not here. It was cancelled or deleted, or the link is cut short.</NotFound>;
}
