import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { announce } from "./notices";

/** Text to hand on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    field.current?.select();
    // The clipboard API is missing over plain HTTP, which is how a home network is served.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else if (!document.execCommand("copy")) return;
    setCopied(value);
    announce("Copied.");
  };
  return (
    <div class="field-with-button">
      <input ref={field} class="text-field" readOnly aria-label={label} value={value} />
      <Button look="primary" icon={copied === value ? "check" : "link"} onClick={copy}>
        {copied === value ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
