import { readFileSync } from "node:fs";
import { errorCode, Refusal } from "../refusal.js";

/** A file that is there, and may well be sound, but that the system will not give us just now. */
export class Unreadable extends Refusal {
  constructor(file: string, cause: unknown) {
    super(
      "storage",
      `${file} cannot be read just now (${errorCode(cause)}), so nothing has changed. Another program may be ` +
        "holding it: try again. If this lasts, check the file's permissions and its disk.",
    );
  }
}

/** For the `catch` of a read. Only a file that is not there may be taken for lost. */
export function mustBeMissing(file: string, error: unknown): undefined {
  if (!["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) throw new Unreadable(file, error);
}

export function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    return mustBeMissing(file, error);
  }
}
