import { closest, distance } from "fastest-levenshtein";

const AND = new Intl.ListFormat("en-GB", { type: "conjunction" });
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function andList(words: readonly string[]): string {
  return AND.format(words);
}

export function oneOf(words: readonly string[]): string {
  return OR.format(words);
}

/** About one line of a TV panel. */
const LETTERS_IN_A_LIST = 60;

/** As many of the names as fit a line, always the first, and a count of the rest. */
export function someOf(names: readonly string[]): string {
  const shown = names.filter(
    (_, place) => place === 0 || names.slice(0, place + 1).join(", ").length <= LETTERS_IN_A_LIST,
  );
  const rest = names.length - shown.length;
  return shown.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** Ends a message with a full stop, unless it has one or is a question. */
export function withStop(text: string): string {
  return /[.?]$/.test(text) ? text : `${text}.`;
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

/** One letter wrong, missing or added, or two swapped. */
export function isTypoOf(word: string, right: string): boolean {
  const lettersOf = (text: string): string => [...text].sort().join("");
  const typos = distance(word, right);
  return typos === 1 || (typos === 2 && lettersOf(word) === lettersOf(right));
}

/** The known word that this one is probably a typo for, if any. */
export function nearestTo(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const lowerCased = known.map((each) => each.toLowerCase());
  const typos = lowerCased.filter((each) => isTypoOf(word.toLowerCase(), each));
  const nearest = closest(word.toLowerCase(), typos.length > 0 ? typos : lowerCased);
  const isNear = distance(word.toLowerCase(), nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? known[lowerCased.indexOf(nearest)] : undefined;
}

/** `"dauntng" is not a difficulty. Did you mean "daunting"?` */
export function unknownWord(word: string, kind: string, known: readonly string[]): string {
  const complaint = `"${word}" is not ${kind}.`;
  if (known.length === 0) return complaint;
  const nearest = nearestTo(word, known);
  return nearest ? `${complaint} Did you mean "${nearest}"?` : `${complaint} Use ${oneOf(known)}.`;
}

/** Takes apart a message that began as `unknownWord`'s do, so that an editor can offer to mend it. */
export function unknownWordIn(message: string): { word: string; kind: string; meant: string | undefined } | undefined {
  const [, word, kind = "", meant] = /^"(.+?)" is not ([^.]+)\.(?: Did you mean "(.+?)"\?)?/.exec(message) ?? [];
  return word ? { word, kind, meant } : undefined;
}

export function paragraphsOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

type Maybe = string | false | null | undefined;

export function compact(...parts: Maybe[]): string[] {
  return parts.flatMap((part) => part || []);
}

/** Joins the sentences that apply. */
export function sentences(...parts: Maybe[]): string {
  return compact(...parts).join(" ");
}

/** Joins the phrases that apply, with commas. */
export function phrases(...parts: Maybe[]): string {
  return compact(...parts).join(", ");
}

/** Two people at one table may not differ by letter case alone, nor by how an accent was typed. */
export function isSameName(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

export function isNameTaken(people: readonly { name: string }[], name: string): boolean {
  return people.some((each) => isSameName(each.name, name));
}

const SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** As `counted`, for words that are to be spoken: "three rooms". */
export function spelledOut(count: number, singular: string, plural?: string): string {
  return counted(count, singular, plural).replace(/^\d+/, (digits) => SMALL_NUMBERS[count] ?? digits);
}

/** A title in mid-sentence: "The Forge" is "the Forge". */
export function titleInProse(title: string): string {
  return title.replace(/^The /, "the ");
}

/** Ends a sentence on someone else's words, whatever their grammar. */
export function quotedLast(words: string): string {
  if (/^["“‘'].*["”’']$/s.test(words)) return /[.!?…].$/.test(words) ? words : `${words}.`;
  const inner = words.replaceAll('"', "'").replaceAll("“", "‘").replaceAll("”", "’");
  return /[.!?…][’']?$/.test(inner) ? `“${inner}”` : `“${inner}”.`;
}
