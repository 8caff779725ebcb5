/** A day in words, such as "31 January 2027". */
export function longDate(instant: string): string {
  return new Date(instant).toLocaleDateString("en-GB", { dateStyle: "long" });
}
