import { useState } from "preact/hooks";
import { explain } from "../api/request";
import { useOnce } from "../kit/presses";

interface Attempt {
  /** Why the last try failed, to be shown in the form and not in a toast. */
  refusal?: string;
  submit(event?: Event): unknown;
  forget(): void;
}

/** Sends a form once at a time. */
export function useAttempt(send: () => Promise<unknown>): Attempt {
  const [refusal, setRefusal] = useState<string>();
  const forget = (): void => setRefusal(undefined);
  const once = useOnce(() => send().catch((error: unknown) => setRefusal(explain(error))));
  const submit = (event?: Event): unknown => {
    event?.preventDefault();
    forget();
    return once();
  };
  return { refusal, submit, forget };
}
