import { memoize } from "../../../util/memoize.js";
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

const callsIn = memoize(({ json }: CompiledStory) => {
  const argumentsOf = (call: RegExp): string[] => [...json.matchAll(call)].map(([, written = ""]) => written);
  return { past: argumentsOf(PAST_CALL), endings: argumentsOf(ENDING_CALL) };
});

export function usesOf(manifest: Manifest, stories: Record<string, CompiledStory>): Uses {
  const calls = Object.values(stories).map((story) => callsIn(story));
  const asked = calls.flatMap(({ past }) => past).map((field) => field.toLowerCase());
  const names = JSON.stringify([manifest.sites, manifest.creatures]);
  return {
    dawn:
      manifest.dawn !== undefined ||
      Object.values(manifest.endings).some(({ at }) => at === "dawn") ||
      Object.values(manifest.lengths).some(({ dawnAfter }) => dawnAfter),
    reveal: stories[manifest.frame ?? ""]?.outline.some(({ knot }) => knot === "reveal") ?? false,
    past: PAST.filter((field) => asked.includes(field) || names.includes(`{${field}}`)),
    endings: [...new Set(calls.flatMap(({ endings }) => endings))],
  };
}
