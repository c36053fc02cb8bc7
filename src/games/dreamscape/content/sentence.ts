import { capitalised } from "../../../util/english.js";

// Fits a name or a typed phrase into a sentence.

const SENTENCE_START = /(?:^|[.!?]["”’)]*\s+)["“‘(]*$|["“]$(?<=(?:^|\s)["“])/;

/** As in: "Come too?" he says. */
const ATTRIBUTION = /^ (?:says|asks|cries|shouts|calls|adds|whispers|repeats)\b/;

export const OWN_STOP = /[.!?…]["”’)]*$/;

/** Whether what stands between these starts a sentence or a quotation, and so needs a capital. */
export function startsSentence(before: string, after: string): boolean {
  const endsSpeech = /[!?]["”] $/.test(before) && ATTRIBUTION.test(after);
  return SENTENCE_START.test(before) && !endsSpeech;
}

export function fitted(before: string, phrase: string, after: string): string {
  return startsSentence(before, after) ? capitalised(phrase) : phrase;
}

/** Drops the full stop that someone typed after a phrase, if the sentence goes on. */
export function withoutTypedStop(phrase: string, after: string): string {
  return /^(?:[,;:?!]|["”]\.|['’]s| \p{Ll})/u.test(after) ? phrase.replace(/(?<!\.)\.$/, "") : phrase;
}

/** The text after a phrase, without its full stop if the phrase already ends in one. */
export function following(phrase: string, after: string): string {
  return OWN_STOP.test(phrase) ? after.replace(/^(?:\.(?!\.)|,(?=["”]))/, "") : after;
}
