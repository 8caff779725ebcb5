import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { announce } from "./notices";

/** Text to hand on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    field.current?.select();
    // The clipboard API is missing over plain HTTP, which is how a home network is served.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else if (!document.execCommand("copy")) return;
    setCopied(value);
    announce("Copied.");
  };
  const rows = value.split("\n").length;
  const shared = { ref: field, class: "text-field", readOnly: true, "aria-label": label, value };
  return (
    <div class="field-with-button">
      {rows > 1 ? <textarea {...shared} rows={rows} /> : <input {...shared} />}
      <Button look="primary" icon={copied === value ? "check" : "copy"} onClick={copy}>
        {copied === value ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
