// These run inside a page, so each stands alone.

/** Changes every field of every form, opens every fold, and scrolls whatever scrolls. */
export function fillEverything() {
  for (const field of document.querySelectorAll("form :is(input, select, textarea):not([type=hidden], [type=file])")) {
    // Each change to a note is a request to the server, and notes have tests of their own.
    if (field.matches("[data-note]")) continue;
    if (field.type === "checkbox") field.checked = !field.defaultChecked;
    else if (field.type === "radio") field.checked = true;
    else if (field.type === "select-one") field.selectedIndex = field.length - 1;
    else field.value = field.type === "number" ? "7" : `my ${field.name}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const within = document.querySelector("dialog[open]") ?? document;
  const typed = [...within.querySelectorAll("textarea, input[type=text], input:not([type])")].find((field) =>
    field.checkVisibility(),
  );
  typed?.focus();
  typed?.setSelectionRange(1, 1);
  // A panel that fills from the bottom scrolls the other way.
  for (const box of document.querySelectorAll("html, body :not(textarea)"))
    if (box.scrollHeight > box.clientHeight)
      box.scrollTop = getComputedStyle(box).flexDirection === "column-reverse" ? -9999 : 9999;
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

/** All that a person has done to the page and not sent, by names that owe nothing to the page's own scripts. */
export function unsentWork() {
  const work = {};
  const nameOf = (field) => `${field.form?.getAttribute("id")} ${field.name || field.dataset.note}`;
  for (const form of document.forms) {
    for (const field of form.querySelectorAll(":is(input, select, textarea):not([type=hidden], [type=file])")) {
      const twins = [...form.elements].filter(({ name }) => name === field.name);
      const isTick = ["checkbox", "radio"].includes(field.type);
      const name = `field ${nameOf(field)} ${isTick ? field.value : twins.indexOf(field)}`;
      work[name] = { value: isTick ? field.checked : field.value };
      if (field.options) work[name].among = [...field.options].map(({ value }) => value);
    }
  }
  for (const fold of document.querySelectorAll("details"))
    work[`fold ${fold.querySelector("summary").firstChild.textContent}`] = { value: fold.open };
  for (const dialog of document.querySelectorAll("dialog")) work[`dialog ${dialog.id}`] = { value: dialog.open };
  for (const box of document.querySelectorAll("body :not(textarea)")) {
    // A new passage is shown from its top on purpose.
    const passage = box.matches(".story") ? [...box.querySelectorAll(".read-aloud, .result > div")] : [];
    if (box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY))
      work[`scroll ${box.id || box.className}${passage.map((part) => part.textContent)}`] = {
        value: box.scrollTop !== 0,
      };
  }
  // A new question for this phone is at the top of its page, which goes there on purpose.
  if (document.documentElement.scrollHeight > innerHeight)
    work[`scroll of the page, under ${document.querySelector(".ask h2")?.textContent}`] = { value: scrollY > 0 };
  for (const field of document.querySelectorAll("textarea, input[type=text], input:not([type])")) {
    if (field === document.activeElement) work[`caret ${nameOf(field)}`] = { value: field.selectionStart };
    else work[`caret ${nameOf(field)}`] ??= { value: null };
  }
  return work;
}
