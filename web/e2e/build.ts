import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = `${ROOT}.tools/parlor`;

/** Builds the program under test, with web/dist as it stands. Without the profile, it shares what `go test` compiled. */
export default function build() {
  execFileSync("go", ["build", "-pgo=off", "-o", PROGRAM, "."], { cwd: ROOT, stdio: "inherit" });
}
