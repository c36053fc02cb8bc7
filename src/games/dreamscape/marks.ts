import { idOf } from "../../engine/manifest.js";
import { capitalised } from "../../util/english.js";

// Story text holds marks in place of names, and views fill them in. So a new name reaches text that is already on
// the screen, and nothing that a person typed ever passes through ink, where it might start a public line.

export type MarkKind =
  "the" | "an" | "he" | "him" | "his" | "place" | "past" | "hero" | "item" | "bonus" | "sitting" | "words";

const OPEN = "\uE000";
const CLOSE = "\uE001";
const MARK = new RegExp(`${OPEN}(\\w+)=([^${CLOSE}]*)${CLOSE}`, "g");
const SENTENCE_START = /(?:^|[.!?]["”’)]*\s+)["“‘(]*$|["“]$(?<=(?:^|\s)["“])/;

/** As in: "Come too?" he says. */
const ATTRIBUTION = /^ (?:says|asks|cries|shouts|calls|adds|whispers|repeats)\b/;

export function mark(kind: MarkKind, key = ""): string {
  return `${OPEN}${kind}=${key}${CLOSE}`;
}

export function fillMarks(text: string, nameOf: (kind: MarkKind, key: string) => string): string {
  if (!text.includes(OPEN)) return text;
  return text.replace(MARK, (marked: string, kind: MarkKind, key: string, offset: number) => {
    const name = nameOf(kind, key);
    const [before, after] = [text.slice(0, offset), text.slice(offset + marked.length)];
    const endsSpeech = /[!?]["”] $/.test(before) && ATTRIBUTION.test(after);
    return SENTENCE_START.test(before) && !endsSpeech ? capitalised(name) : name;
  });
}

export const NAME_IN_YAML = /\{the\(["“]?([^()"“”]+)["”]?\)\}/gi;

/** Text in adventure.yaml may name a creature as a story would, but with no quotes: {the(master)}. */
export function withNames(text: string): string {
  return text.replace(NAME_IN_YAML, (_, kind: string) => mark("the", idOf(kind)));
}
