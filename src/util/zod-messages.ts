import type * as z from "zod";
import { oneOf, unknownWord } from "./english.js";
import { LIMITS } from "./limits.js";

const KINDS: Record<string, string> = {
  string: "text",
  object: "a set of named fields",
  record: "a set of named fields",
  array: "a list, in square brackets",
  boolean: "true or false",
};

function choiceProblem(input: unknown, options: readonly unknown[]): string {
  const words = options.map(String);
  if (typeof input !== "string") return `must be ${oneOf(words)}`;
  return `is wrong: ${unknownWord(input.slice(0, LIMITS.nameLength), "known here", words)}`;
}

/** zod's error messages, worded to follow the name of a field. */
export function zodMessage(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is missing" : `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
    case "too_big":
      return `may have at most ${issue.maximum} ${issue.origin === "string" ? "characters" : "entries"}`;
    case "too_small":
      return issue.origin === "string" ? "must not be blank" : `needs at least ${issue.minimum}`;
    case "invalid_value":
      return choiceProblem(issue.input, issue.values);
    case "unrecognized_keys":
      return `has no field called ${oneOf(issue.keys.slice(0, 3).map((key) => `"${key.slice(0, 40)}"`))}`;
    case "invalid_union": {
      const { discriminator, options } = issue as { discriminator?: string; options?: unknown[] };
      if (!discriminator || !options) return "is not in any form that is accepted here";
      return choiceProblem((issue.input as Record<string, unknown>)[discriminator], options);
    }
    default:
      return undefined;
  }
}

/** `["heroes", 0, "name"]` reads "heroes 1, name". */
export function fieldInWords(path: readonly PropertyKey[]): string {
  return path
    .map((part) => (typeof part === "number" ? ` ${part + 1}` : `, ${String(part)}`))
    .join("")
    .replace(/^,? /, "");
}
