import { capitalised } from "./words.js";

// Fits a name or a typed phrase into a sentence.

const SENTENCE_START = /(?:^|[.!?]["”’)]*\s+)["“‘(]*$|["“]$(?<=(?:^|\s)["“])/;

/** As in: "Come too?" he says. */
const ATTRIBUTION = /^ (?:says|asks|cries|shouts|calls|adds|whispers|repeats)\b/;

export const OWN_STOP = /[.!?…]["”’)]*$/;

/** The phrase gains a capital if it starts a sentence or a quotation. Nothing else in it changes. */
export function fitted(before: string, phrase: string, after: string): string {
  const endsSpeech = /[!?]["”] $/.test(before) && ATTRIBUTION.test(after);
  return SENTENCE_START.test(before) && !endsSpeech ? capitalised(phrase) : phrase;
}

/** What follows a phrase. One that brings its own stop does not get a second. */
export function following(phrase: string, after: string): string {
  return OWN_STOP.test(phrase) ? after.replace(/^(?:\.(?!\.)|,(?=["”]))/, "") : after;
}

/** What people type in place of an empty list of names. */
export const NOBODY = /^(?:none(?: yet)?|nobody|no[ -]one|n\/a|[-–—])?[.!]?$/i;
