import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletionIndex,
  snippetCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { InkSymbol, Words } from "../../../engine/words.js";
import { drawn } from "./state.js";

const WORD = /[\p{L}\p{N}_.]*$/u;
const INKS_OWN =
  "RANDOM TURNS TURNS_SINCE CHOICE_COUNT INT FLOAT FLOOR POW MIN MAX LIST_COUNT LIST_ALL LIST_RANDOM".split(" ");

/** The options for what has been typed before the cursor, and how many of its last letters they replace. */
type Offer = { options: Completion[]; typed: string } | undefined;

/** `kinds` has one for each word. The last takes in the rest, since some of its own have spaces. */
function wordsOf(words: Words, kinds: readonly string[] | undefined, text: string): Offer {
  if (!kinds?.length) return undefined;
  const typed = kinds.length > 1 ? text.trimStart().split(/[\s(]+/) : [text.trimStart()];
  const kind = kinds[typed.length - 1] ?? "";
  // The rules take any letter case, and abilities read better with a capital.
  const spelt = (word: string): string =>
    kind.startsWith("an ability") ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  const options = (words.kinds[kind] ?? []).map((word, place, { length }) => ({
    label: spelt(word),
    detail: kind,
    boost: -place / length,
  }));
  return { options, typed: typed.at(-1) ?? "" };
}

function callOf(words: Words, { name, kind, parameters, about }: InkSymbol): Completion {
  const isQuoted = (place: number): boolean =>
    words.calls[name]?.[place]?.some((each) => !each.includes("value")) ?? false;
  const blanks = parameters.map((parameter, place) => (isQuoted(place) ? '"#{}"' : `#{${parameter}}`));
  const call = kind === "function" || blanks.length > 0 ? `${name}(${blanks.join(", ")})` : name;
  const detail = parameters.length > 0 ? `(${parameters.join(", ")})` : "";
  return snippetCompletion(`${call}${kind === "tunnel" ? " ->" : ""}#{}`, {
    label: name,
    detail,
    ...(about && { info: about }),
    type: isQuoted(0) ? "asks" : "",
  });
}

function symbolsOf(words: Words, kinds: InkSymbol["kind"][], before: string, ...more: string[]): Offer {
  const symbols = words.symbols.filter(({ kind }) => kinds.includes(kind));
  return {
    options: [...symbols.map((symbol) => callOf(words, symbol)), ...more.map((label) => ({ label }))],
    typed: WORD.exec(before)?.[0] ?? "",
  };
}

function inTag(words: Words, before: string): Offer {
  const [, name, value] = /(?<!\\)#\s*(\w*)(?:\s*:([^#\]]*))?$/.exec(before) ?? [];
  if (name === undefined) return undefined;
  const tags = Object.entries(words.tags);
  if (value !== undefined)
    return wordsOf(words, tags.find(([tag]) => tag.toLowerCase() === name.toLowerCase())?.[1], value);
  const options = tags.map(([label, kinds]) =>
    kinds.length > 0 ? { label, apply: `${label}: `, type: "asks" } : { label },
  );
  return { options, typed: name };
}

function inQuotes(words: Words, before: string): Offer {
  const [, call = "", earlier = "", argument] = /(\w+)\(((?:[^()",]*,|\s*"[^"]*"\s*,)*)\s*"([^"]*)$/.exec(before) ?? [];
  if (argument !== undefined)
    return wordsOf(words, words.calls[call]?.[earlier.replace(/"[^"]*"/g, "").split(",").length - 1], argument);
  const [, variable = "", value] = /(\w+)\s*[=!]=\s*"([^"]*)$/.exec(before) ?? [];
  return value === undefined ? undefined : wordsOf(words, words.calls[variable]?.[0], value);
}

function inCode(words: Words, before: string): Offer {
  if (/(->|<-)\s*[\p{L}\p{N}_.]*$/u.test(before)) return symbolsOf(words, ["knot", "tunnel"], before, "END", "DONE");
  const isCode = /^\s*~[^"]*$|\{[^{}|:"]*$/.test(before);
  return isCode ? symbolsOf(words, ["function", "variable"], before, ...INKS_OWN) : undefined;
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const words = drawn.page?.words;
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  if (!words || before.includes("//")) return null;
  const offer = inQuotes(words, before) ?? inTag(words, before) ?? inCode(words, before);
  // After a tunnel's last arrow, or a whole action, Enter must start a new line and not pick something.
  const mayBeDone =
    offer?.typed === "" && /(\S.*->\s*|:\s*\w+\s+\w+\s+)$/.test(before.replace(/^[\s-]*(?=->)|^.*\]/, ""));
  return offer && (explicit || !mayBeDone) ? { from: pos - offer.typed.length, options: offer.options } : null;
}

export const completion: Extension = autocompletion({
  override: [complete],
  icons: false,
  // Otherwise Enter, after the name of a knot that is yet to be written, would put another in its place.
  selectOnOpen: false,
  activateOnCompletion: ({ type }) => type === "asks",
});

/** For Tab: takes the option that is picked, or else the first. */
export function takeCompletion(view: EditorView): boolean {
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}
