import { capitalised } from "./words.js";

const SENTENCE_START = /(?:^|[.!?]["”’)]*\s+)["“‘(]*$|["“]$(?<=(?:^|\s)["“])/;
const ATTRIBUTION = /^ (?:says|asks|cries|shouts|calls|adds|whispers|repeats)\b/;
export const OWN_STOP = /[.!?…]["”’)]*$/;
export function fitted(before, phrase, after) {
  const endsSpeech = /[!?]["”] $/.test(before) && ATTRIBUTION.test(after);
  return SENTENCE_START.test(before) && !endsSpeech ? capitalised(phrase) : phrase;
}
export function following(phrase, after) {
  return OWN_STOP.test(phrase) ? after.replace(/^(?:\.(?!\.)|,(?=["”]))/, "") : after;
}
export const NOBODY = /^(?:none(?: yet)?|nobody|no[ -]one|n\/a|[-–—])?[.!]?$/i;
