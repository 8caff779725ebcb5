import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./button";

/** Hands a file to the browser, as a download. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the address only once the player has agreed to the download.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

interface Props {
  children: string;
  onFile(file: File): void;
}

/** A button that picks a file. While it is on the page, a file dropped anywhere counts too. */
export function ImportButton({ children, onFile }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("awaiting-drop", event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFile]);
  const onChange = (): void => {
    const file = picker.current?.files?.[0];
    if (file) onFile(file);
    // Forget the file, so that picking it again after mending it counts as a change.
    if (picker.current) picker.current.value = "";
  };
  return (
    <>
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={onChange} />
    </>
  );
}
