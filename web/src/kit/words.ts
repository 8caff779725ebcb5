/** "1 move", "2 moves". */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** MM:SS, rounded up so that 00:00 means that time is gone. */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
