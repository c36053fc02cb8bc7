// What the players' pages need, and Chromium 69 or Safari 13 lacks. scripts/browser/check-script.mjs has the same list.

for (const name of ["Busy", "Invalid", "Pressed"]) {
  if (`aria${name}` in Element.prototype) continue;
  const attribute = `aria-${name.toLowerCase()}`;
  Object.defineProperty(Element.prototype, `aria${name}`, {
    get(this: Element) {
      return this.getAttribute(attribute);
    },
    set(this: Element, value: string | null) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

// Safari before 15.4 takes <dialog> for an unknown element. controls.css hides and places one with the class "plain".
for (const dialog of document.querySelectorAll("dialog")) {
  if (typeof dialog.showModal === "function") continue;
  dialog.classList.add("plain");
  dialog.showModal = () => dialog.setAttribute("open", "");
  dialog.close = () => dialog.removeAttribute("open");
  dialog.querySelector("form[method=dialog]")?.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
  });
}

export {};
