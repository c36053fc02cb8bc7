import { closest, distance } from "fastest-levenshtein";

const AND = new Intl.ListFormat("en-GB", { type: "conjunction" });
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
export function allOf(words) {
  return AND.format(words);
}
export function oneOf(words) {
  return OR.format(words);
}
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
export function uncapitalised(text) {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
export function withStop(text) {
  return /[.?]$/.test(text) ? text : `${text}.`;
}
export function counted(count, singular, plural = `${singular}s`) {
  return `${count} ${count === 1 ? singular : plural}`;
}
export function signed(amount) {
  return amount < 0 ? `${amount}` : `+${amount}`;
}
export function isOneSlip(word, right) {
  const lettersOf = (text) => [...text].sort().join("");
  const slips = distance(word, right);
  return slips === 1 || (slips === 2 && lettersOf(word) === lettersOf(right));
}
export function nearestTo(word, known) {
  if (known.length === 0) return undefined;
  const small = known.map((each) => each.toLowerCase());
  const slips = small.filter((each) => isOneSlip(word.toLowerCase(), each));
  const nearest = closest(word.toLowerCase(), slips.length > 0 ? slips : small);
  const isNear = distance(word.toLowerCase(), nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? known[small.indexOf(nearest)] : undefined;
}
export function unknownWord(word, kind, known) {
  const complaint = `"${word}" is not ${kind}.`;
  if (known.length === 0) return complaint;
  const nearest = nearestTo(word, known);
  return nearest ? `${complaint} Did you mean "${nearest}"?` : `${complaint} Use ${oneOf(known)}.`;
}
export function paragraphsOf(text) {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}
export function thatApply(...parts) {
  return parts.flatMap((part) => part || []);
}
export function sentences(...parts) {
  return thatApply(...parts).join(" ");
}
export function phrases(...parts) {
  return thatApply(...parts).join(", ");
}
export function isSameName(one, other) {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}
export function isNameTaken(people, name) {
  return people.some((each) => isSameName(each.name, name));
}
