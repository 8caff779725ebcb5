import type { JSX } from "preact";
import { Button } from "../../kit/button";
import { Icon } from "../../kit/icon";
import { Page, PageBar } from "../page";

export function NotFound({
  children = "There is no such room in this house.",
}: {
  children?: string;
}): JSX.Element {
  return (
    <Page title="Not found">
      <PageBar title="Not found" />
      <div class="pending">
        <Icon name="search" />
        <p>{children}</p>
        <Button look="primary" href="/">
          Back to the games
        </Button>
      </div>
    </Page>
  );
}
