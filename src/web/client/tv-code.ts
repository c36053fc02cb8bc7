import "./polyfills.js";
import { one } from "./dom.js";
import { forget, recall, remember } from "./memory.js";
import { post } from "./send.js";

// The page at /tv: it shows a code until the Narrator has typed it, and then goes to the table.

const ASK_EVERY = 1000;
const TICKET = "tv-ticket";

function show(selector: string, text: string): void {
  const element = one(selector);
  if (element && element.textContent !== text) element.textContent = text;
}

async function ask(ticket: string | undefined): Promise<void> {
  const answer = await post<{ link: string } | { ticket: string; code: string }>("/tv", { ticket });
  const value = answer.problem ? undefined : answer.value;
  if (value && "link" in value) {
    // Otherwise coming back here for another table would lead to this one again.
    forget(TICKET, "tab");
    return location.replace(value.link);
  }
  if (value) remember(TICKET, value.ticket, "tab");
  show("#code", value ? `${value.code.slice(0, 3)} ${value.code.slice(3)}` : "");
  show("#toast", answer.problem?.message ?? "");
  setTimeout(() => void ask(value?.ticket ?? ticket), ASK_EVERY);
}

if (!("tooOld" in document.documentElement.dataset)) {
  document.documentElement.dataset.started = "true";
  void ask(recall(TICKET, "tab") ?? undefined);
}
