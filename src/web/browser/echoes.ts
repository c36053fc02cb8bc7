import { fitted, following, NOBODY } from "../../core/sentence.js";
import { all, one } from "./dom.js";

/**
 * `data-echo="name"` repeats the field whose path ends so, within the enclosing `data-echoes`, or else its hint.
 * With `data-sentence`, the words stand in place of that sentence's "@", as the story would set them.
 */
export function refreshEchoes(): void {
  for (const echo of all<HTMLElement>("[data-echo]")) {
    const field = one<HTMLInputElement>(`[name$=".${echo.dataset.echo}"]`, echo.closest("[data-echoes]") ?? document);
    const words = field?.value.trim() || field?.placeholder || "";
    const [before = "", after = ""] = echo.dataset.sentence?.split("@") ?? [];
    if (!echo.dataset.sentence) echo.textContent = words;
    else if (!words || (echo.dataset.echo === "foes" && NOBODY.test(words))) echo.textContent = "";
    else echo.textContent = `“${before}${fitted(before, words, after)}${following(words, after)}”`;
  }
}
