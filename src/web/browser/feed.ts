import { applyAccent, one } from "./dom.js";
import { morph } from "./morph.js";

export interface Update {
  title: string;
  regions: Record<string, string>;
}

const FIRST_RETRY = 250;
const SLOWEST_RETRY = 2000;

export function apply({ title, regions }: Update): void {
  document.title = title;
  for (const [id, html] of Object.entries(regions)) morph(id, html);
  applyAccent();
  document.dispatchEvent(new Event("updated"));
}

/** Follows the table. Each connection starts with the whole screen, so one that was cut off catches up by itself. */
export function follow(show: (update: Update) => void = apply, wait = FIRST_RETRY): void {
  const socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/\/$/, "")}/feed${location.search}`);
  let nextWait = Math.min(2 * wait, SLOWEST_RETRY);
  socket.addEventListener("message", ({ data }) => {
    nextWait = FIRST_RETRY;
    one("#cut-off")?.toggleAttribute("hidden", true);
    show(JSON.parse(String(data)) as Update);
  });
  socket.addEventListener("close", () => {
    one("#cut-off")?.toggleAttribute("hidden", false);
    setTimeout(() => follow(show, nextWait), wait);
  });
}
