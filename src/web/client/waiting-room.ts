import "./polyfills.js";
import { on, one } from "./dom.js";
import { post, showToast } from "./send.js";

const ASK_EVERY = 1000;

async function reloadOnceAnswered(): Promise<void> {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
  // A proxy answers 502 while the laptop is away, and its page would not come back by itself.
  const isOurs = answer !== undefined && answer.status < 500;
  if (isOurs && answer.headers.get("Waiting-Room") !== document.body.dataset.standing) location.reload();
  else setTimeout(reloadOnceAnswered, ASK_EVERY);
}

async function knock(name: string | undefined): Promise<void> {
  const { problem } = await post(`${location.pathname.replace(/\/$/, "")}/knock`, { name });
  showToast(problem?.message);
  if (!problem) location.reload();
}

on("submit", "#knock", (form, event) => {
  event.preventDefault();
  void knock(one<HTMLInputElement>("input", form)?.value);
});
if (!one("#knock")) setTimeout(reloadOnceAnswered, ASK_EVERY);
