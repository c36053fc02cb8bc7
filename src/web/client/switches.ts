import { all, on } from "./dom.js";
import { recall, remember } from "./memory.js";

/** A setting that this device remembers, with a button for it. The TV and the console may share a browser, so each has its own. */
export function deviceSwitch(name: string, isUsuallyOn: boolean, onPress: (isOn: boolean) => void): () => boolean {
  const [key, selector] = [`${name} on ${document.body.classList[0]}`, `[data-switch="${name}"]`];
  let isOn = (recall(key) ?? `${isUsuallyOn}`) === "true";
  function show(): void {
    for (const button of all(selector)) {
      button.hidden = false;
      button.setAttribute("aria-pressed", `${isOn}`);
    }
  }
  on("click", selector, () => {
    isOn = !isOn;
    remember(key, `${isOn}`);
    show();
    onPress(isOn);
  });
  document.addEventListener("updated", show);
  show();
  return () => isOn;
}
