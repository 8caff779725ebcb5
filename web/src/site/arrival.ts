import { ask } from "./ask";
import "./arrival.css";

const USUAL_START_MS = 2000;

/** Resolves once the program has answered, well or not. If that is slow, the page says what it waits for. */
export async function awaitProgram(): Promise<void> {
  const note = Object.assign(document.createElement("p"), {
    className: "arrival",
    textContent: "Unpacking the games…",
  });
  const slow = setTimeout(() => document.body.append(note), USUAL_START_MS);
  await ask("/api/catalog").catch(() => {});
  clearTimeout(slow);
  note.remove();
}
