// Makes a new Chromium lack what Chromium 69 or Safari 13 lacks, as far as a script can.

function removeNewerApis() {
  const newer = [
    [window, "queueMicrotask structuredClone ResizeObserver"],
    [Promise, "allSettled any"],
    [Array.prototype, "at findLast toSorted"],
    [String.prototype, "at replaceAll matchAll"],
    [Element.prototype, "ariaBusy ariaInvalid ariaPressed moveBefore replaceChildren"],
    [Document.prototype, "startViewTransition"],
    [HTMLDialogElement.prototype, "showModal close"],
    [HTMLFormElement.prototype, "requestSubmit"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) delete owner[name];
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (name, listener, options) {
    addEventListener.call(
      this ?? window,
      name,
      listener,
      options?.signal ? { ...options, signal: undefined } : options,
    );
  };
  const { supports } = CSS;
  CSS.supports = (...asked) => asked[0] !== "inset" && supports(...asked);
}

/** Turns every fallback rule on, and spoils what it stands in for. */
function withFallbacksOnly(css) {
  return css
    .replace(/@supports not [^{]+/g, "@supports (top:0)")
    .replace(/:(is|has)\(|\b(min|max|clamp|color-mix)\(|(?<=[{;])(aspect-ratio|container-type):|cqw/g, (it) =>
      it.replace(/\w/, "x$&"),
    );
}

export async function aged(context) {
  await context.addInitScript(removeNewerApis);
  await context.route("**/styles/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: withFallbacksOnly(await response.text()) });
  });
  return context;
}
