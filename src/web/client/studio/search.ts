import type { Hit } from "../../../studio/answers.js";
import { on } from "../dom.js";
import { ask, part, queue } from "./api.js";
import { showDialog } from "./navigation.js";

const inTurn = queue();

function itemOf({ file, line, text }: Hit): HTMLElement {
  const [item, button, place] = ["li", "button", "b"].map((tag) => document.createElement(tag)) as [
    HTMLElement,
    HTMLElement,
    HTMLElement,
  ];
  place.textContent = `${file}:${line}`;
  button.className = "link";
  Object.assign(button.dataset, { view: "text", file, line });
  button.append(place, text.trim());
  item.append(button);
  return item;
}

export function watchSearch(): void {
  on<"input", HTMLInputElement>("input", "#search input", (input) => {
    const words = input.value;
    void inTurn(async () => {
      const hits = words === input.value ? await ask<Hit[]>("search", { words }) : undefined;
      if (hits) part("hits").replaceChildren(...(hits.length > 0 || !words ? hits.map(itemOf) : ["No file has that."]));
    });
  });
  // The editor draws only the lines that are in view, so the browser's own search would miss the rest.
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "f") return;
    event.preventDefault();
    showDialog("search");
  });
}
