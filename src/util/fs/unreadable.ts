import { readFileSync } from "node:fs";
import { errorCode, Refusal } from "../refusal.js";

/** A file exists but cannot be read just now, perhaps because it is locked. It must not be treated as damaged. */
export class Unreadable extends Refusal {
  constructor(file: string, cause: unknown) {
    super(
      "storage",
      `${file} cannot be read just now (${errorCode(cause)}), so nothing has changed. Another program may be ` +
        "holding it: try again. If this lasts, check the file's permissions and its disk.",
    );
  }
}

/** For the `catch` of a read: returns if the file does not exist, and throws Unreadable for any other error. */
export function throwUnlessMissing(file: string, error: unknown): undefined {
  if (!["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) throw new Unreadable(file, error);
}

export function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    return throwUnlessMissing(file, error);
  }
}
