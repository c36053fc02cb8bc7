import { idOf } from "../../../engine/manifest.js";
import { fitted, following, withoutTypedStop } from "./sentence.js";

// Story text holds marks in place of names, and views fill them in. So a new name reaches text that is already on
// the screen, and nothing that a person typed ever passes through ink, where it might start a public line.

export type MarkKind =
  "the" | "an" | "numbered" | "he" | "him" | "his" | "place" | "past" | "hero" | "item" | "bonus" | "sitting" | "words";

const OPEN = "\uE000";
const CLOSE = "\uE001";
const MARK = new RegExp(`${OPEN}(\\w+)=([^${CLOSE}]*)${CLOSE}`, "g");

/** A site or a creature may be known by part of a hero's past. */
const FROM_THE_PAST: readonly MarkKind[] = ["past", "place", "the", "an"];

export function mark(kind: MarkKind, key = ""): string {
  return `${OPEN}${kind}=${key}${CLOSE}`;
}

export function fillMarks(text: string, nameOf: (kind: MarkKind, key: string) => string): string {
  if (!text.includes(OPEN)) return text;
  let [filled, name, from] = ["", "", 0];
  for (const { 0: marked, 1: kind, 2: key = "", index } of text.matchAll(MARK)) {
    filled += following(name, text.slice(from, index));
    from = index + marked.length;
    name = fitted(text.slice(0, index), nameOf(kind as MarkKind, key), text.slice(from));
    if (FROM_THE_PAST.includes(kind as MarkKind)) name = withoutTypedStop(name, text.slice(from));
    filled += name;
  }
  return filled + following(name, text.slice(from));
}

export const NAME_IN_YAML = /\{(the|an|he|him|his|place|past|hero)\(["“]?([^()"“”]*)["”]?\)\}/gi;

/** Text in YAML may print a name as a story would, but with no quotes: {the(master)}. */
export function withNames(text: string): string {
  return text.replace(NAME_IN_YAML, (_, call: string, id: string) => mark(call.toLowerCase() as MarkKind, idOf(id)));
}

export function withoutMarks(text: string): string {
  return text.replace(MARK, "");
}

export function marksIn(text: string): string[] {
  return text.match(MARK) ?? [];
}
