import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const READY = fileURLToPath(new URL("../../scripts/ready.mjs", import.meta.url));

/** Tests run the build, so vitest must not find a stale one when it is started without `npm test`. */
export function setup() {
  execFileSync(process.execPath, [READY], { stdio: "inherit" });
}
