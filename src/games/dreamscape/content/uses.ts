import type { Manifest } from "./manifest.js";
import type { CompiledStory } from "./outline.js";
import { PAST, type PastField } from "./roster.js";

// What an adventure makes use of. The screens speak only of that.

export interface Uses {
  /** It is played against the clock, and so is a night. */
  dawn: boolean;
  /** Its frame has a secret to tell at the end. */
  reveal: boolean;
  past: PastField[];
  /** The endings that its stories spell out. */
  endings: string[];
}

/** How `past("friend")` and `-> ending("free")` look in compiled ink. */
const PAST_CALL = /"\^([^"\\]+)","\/str",\{"x\(\)":"past"/g;
const ENDING_CALL = /"str","\^([^"\\]+)","\/str","\/ev",\{"->":"ending"/g;

export function usesOf(manifest: Manifest, stories: Record<string, CompiledStory>): Uses {
  const argumentsOf = (call: RegExp): string[] =>
    Object.values(stories).flatMap(({ json }) => [...json.matchAll(call)].map(([, written = ""]) => written));
  const asked = argumentsOf(PAST_CALL).map((field) => field.toLowerCase());
  const names = JSON.stringify([manifest.sites, manifest.creatures]);
  return {
    dawn:
      manifest.dawn !== undefined ||
      Object.values(manifest.endings).some(({ at }) => at === "dawn") ||
      Object.values(manifest.lengths).some(({ dawnAfter }) => dawnAfter),
    reveal: stories[manifest.frame ?? ""]?.outline.some(({ knot }) => knot === "reveal") ?? false,
    past: PAST.filter((field) => asked.includes(field) || names.includes(`{${field}}`)),
    endings: [...new Set(argumentsOf(ENDING_CALL))],
  };
}
