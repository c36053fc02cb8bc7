import { all, on } from "./dom.js";
import { untouch } from "./morph.js";
import { post } from "./send.js";

const PAUSE = 300;
const RETRY = 1500;

const timers = new Map<HTMLTextAreaElement, number>();

function say(note: HTMLTextAreaElement, status: string): void {
  for (const output of all(`[data-status-of="${note.id}"]`)) output.dataset.status = status;
}

/** Keeps trying, so that what is typed while the server is away is saved when it is back. */
async function save(note: HTMLTextAreaElement): Promise<void> {
  const [text, timer] = [note.value, timers.get(note)];
  const { problem } = await post(`${document.body.dataset.api}/desk`, {
    note: { seat: note.dataset.note || undefined, text },
  });
  if (timers.get(note) !== timer) return;
  say(note, problem ? "Not saved yet" : "Saved");
  if (problem) timers.set(note, setTimeout(save, RETRY, note));
  else timers.delete(note);
  if (!problem && document.activeElement !== note) untouch(note);
}

export function watchNotes(): void {
  on<"input", HTMLTextAreaElement>("input", "textarea[data-note]", (note) => {
    clearTimeout(timers.get(note));
    timers.set(note, setTimeout(save, PAUSE, note));
    say(note, "Saving");
  });
  on<"focusout", HTMLTextAreaElement>("focusout", "textarea[data-note]", (note) => {
    if (!timers.has(note)) untouch(note);
  });
  addEventListener("beforeunload", (event) => {
    if (timers.size > 0) event.preventDefault();
  });
}
