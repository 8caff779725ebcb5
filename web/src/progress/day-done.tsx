import type { JSX } from "preact";
import type { Daily, Medal } from "../api/progress";
import { Button } from "../kit/button";
import { NewMedals } from "./medal";

export function ToToday(): JSX.Element {
  return (
    <Button icon="check" href="/today">
      Ticked off: see your day
    </Button>
  );
}

/** What solving the day's puzzle brought, and the way to the rest of the day. */
export function DayDone({ tried }: { tried: { daily?: Daily; medals?: Medal[] } }): JSX.Element | null {
  if (!tried.daily?.done) return null;
  return (
    <>
      <NewMedals medals={tried.medals ?? []} />
      <ToToday />
    </>
  );
}
