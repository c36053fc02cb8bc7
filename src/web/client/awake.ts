import NoSleep from "nosleep.js";

/** Over plain HTTP a page may not ask to stay awake, so the library plays a tiny silent video, which needs one press. */
export function stayAwake(): void {
  const lock = new NoSleep();
  const ask = (): void => void (lock.isEnabled || lock.enable().catch(() => undefined));
  for (const press of ["click", "keydown"]) document.addEventListener(press, ask);
  // A phone stops the video when it is put away.
  document.addEventListener("visibilitychange", () => (document.hidden ? lock.disable() : ask()));
  if (isSecureContext) ask();
}
