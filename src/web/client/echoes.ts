import { all, one } from "./dom.js";

/** The words in a sentence, with the capital and the one stop that the story would give them. */
function inSentence(words: string, { before = "", after = "", capital }: DOMStringMap): string {
  const bare = after ? words.replace(/([^.])\.$/, "$1") : words;
  const rest = /[.!?…]["”’)]*$/.test(bare) ? after.replace(/^(?:\.|,(?=["”]))/, "") : after;
  return before + (capital === "true" ? bare.charAt(0).toUpperCase() + bare.slice(1) : bare) + rest;
}

/**
 * `data-echo="name"` repeats the field whose path ends so, within the enclosing `data-echoes`, or else its hint.
 * `data-before`, `data-after` and `data-capital` set it in a sentence. Words that match `data-unless` are not repeated.
 */
export function refreshEchoes(): void {
  for (const echo of all<HTMLElement>("[data-echo]")) {
    const field = one<HTMLInputElement>(`[name$=".${echo.dataset.echo}"]`, echo.closest("[data-echoes]") ?? document);
    const words = field?.value.trim() || field?.placeholder || "";
    const isSilent = !words || new RegExp(echo.dataset.unless ?? "^$", "i").test(words);
    echo.textContent = isSilent ? "" : inSentence(words, echo.dataset);
  }
}
