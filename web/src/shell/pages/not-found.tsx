import type { JSX } from "preact";
import { ALONE } from "../../api/build";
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
  const why = ALONE
    ? "It was deleted, or is in another browser: sharing a game by its link needs a Parlor with a server."
    : "It was cancelled or deleted, or the link is cut short.";
  return <NotFound>{`This game is not here. ${why}`}</NotFound>;
}
