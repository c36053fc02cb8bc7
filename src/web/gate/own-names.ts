import { isIP } from "node:net";
import { hostname } from "node:os";

/** Whether a Host header names this machine. Any other could be DNS rebinding. */
export function isOwnName(name: string, machine: string = hostname()): boolean {
  const full = machine.toLowerCase();
  const [short = full] = full.split(".");
  const names = ["localhost", full, short, `${short}.local`];
  return isIP(name.replace(/^\[|\]$/g, "")) !== 0 || names.includes(name.replace(/\.$/, ""));
}
