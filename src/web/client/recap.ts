import { one } from "./dom.js";
import { morph } from "./morph.js";

const UNREACHABLE = "<p>The recap will be here when the server is back.</p>";

let latestRequest = 0;

/** The recap changes with every move and is seldom read, so it is fetched only while it is open. */
async function refreshRecap(): Promise<void> {
  if (!one("#recap[open]")) return;
  const request = ++latestRequest;
  const html = await fetch(`${location.pathname.replace(/\/$/, "")}/recap`).then(
    (answer) => (answer.ok ? answer.text() : UNREACHABLE),
    () => UNREACHABLE,
  );
  if (request === latestRequest) morph("recap-lines", html);
}

export function watchRecap(): void {
  document.addEventListener("updated", refreshRecap);
}
