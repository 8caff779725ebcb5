/** "1 move", "2 moves". */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "2 days 4 h", "5 h 20 min" or "9 min", to the nearest minute or, with days, hour. */
export function timeSpan(ms: number): string {
  const minutes = Math.round(Math.max(ms, 0) / 60_000);
  const hours = Math.round(minutes / 60);
  const both = (first: string, rest: number, unit: string): string =>
    rest ? `${first} ${rest} ${unit}` : first;
  if (minutes >= 24 * 60) return both(count(Math.floor(hours / 24), "day"), hours % 24, "h");
  return minutes >= 60 ? both(`${Math.floor(minutes / 60)} h`, minutes % 60, "min") : `${minutes} min`;
}

/** MM:SS, rounded up so that 00:00 means that time is gone. */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The most characters in the name of a player, a member or a tournament. */
export const LONGEST_NAME = 40;
