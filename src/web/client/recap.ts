import { one } from "./dom.js";
import { morph } from "./morph.js";

const OUT_OF_REACH = "<p>The recap will be here when the server is back.</p>";

let asked = 0;

/** The recap changes with every move and is seldom read, so it is fetched only while it is open. */
async function catchUp(): Promise<void> {
  if (!one("#recap[open]")) return;
  const turn = ++asked;
  const html = await fetch(`${location.pathname.replace(/\/$/, "")}/recap`).then(
    (answer) => (answer.ok ? answer.text() : OUT_OF_REACH),
    () => OUT_OF_REACH,
  );
  if (turn === asked) morph("recap-lines", html);
}

export function watchRecap(): void {
  document.addEventListener("updated", catchUp);
}
