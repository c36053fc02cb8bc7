import { one } from "./dom.js";
import { morph } from "./morph.js";

let asked = 0;

/** The recap changes with every move and is seldom read, so it is fetched only while it is open. */
async function catchUp(): Promise<void> {
  if (!one("#recap[open]")) return;
  const turn = ++asked;
  const html = await fetch(`${location.pathname.replace(/\/$/, "")}/recap`).then(
    (answer) => (answer.ok ? answer.text() : undefined),
    () => undefined,
  );
  if (html && turn === asked) morph("recap-holder", html);
}

export function watchRecap(): void {
  for (const name of ["opened", "updated"]) document.addEventListener(name, catchUp);
}
