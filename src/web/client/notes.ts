import { replaceText } from "./caret.js";
import { all, on } from "./dom.js";
import { forget, recall, remember } from "./memory.js";
import { post, showToast } from "./send.js";

// Notes save themselves as they are typed. Each save names the text that it was edited from, so that the server can
// merge it with another console's. A note takes the server's text only once that includes all that was typed here.

const PAUSE = 300;
const RETRY = 1500;
const FIELD = "textarea[data-note]";
const UNSAVED = `unsaved notes ${location.pathname}`;

interface Note {
  /** Which note it is, as the server names it. */
  about: { seat?: string; prologue?: true };
  text: string;
  /** What `text` was edited from. */
  from: string;
  writer: string;
  /** The number of this writer's latest save. */
  count: number;
  /** That save's text, until it is answered. */
  sending?: string | undefined;
  /** That save has been sent, but no update includes it yet. */
  isAhead?: boolean;
}

const notes = new Map<string, Note>();
const timers = new Map<Note, number>();
const saving = new Set<Note>();
/** An input method is in the middle of a word, which changing the field would cut short. */
let isComposing = false;

function keyOf({ dataset }: HTMLTextAreaElement): string {
  return "prologue" in dataset ? "prologue" : `seat ${dataset.note}`;
}

function noteIn(field: HTMLTextAreaElement): Note {
  const { note: seat, prologue } = field.dataset;
  const note = notes.get(keyOf(field)) ?? {
    about: prologue === undefined ? (seat ? { seat } : {}) : { prologue: true },
    text: field.defaultValue,
    from: field.defaultValue,
    writer: `w${Math.random().toString(36).slice(2, 10)}`,
    count: 0,
  };
  notes.set(keyOf(field), note);
  return note;
}

function fieldsOf(note: Note): HTMLTextAreaElement[] {
  return all<HTMLTextAreaElement>(FIELD).filter((field) => noteIn(field) === note);
}

function isUnsaved({ text, from, sending }: Note): boolean {
  return text !== from || sending !== undefined;
}

function storeUnsaved(): void {
  const unsaved = [...notes].filter(([, note]) => isUnsaved(note));
  if (unsaved.length > 0) remember(UNSAVED, JSON.stringify(unsaved), "tab");
  else forget(UNSAVED, "tab");
}

function showStatus(note: Note, status: string): void {
  for (const { id } of fieldsOf(note))
    for (const output of all(`[data-status-of="${id}"]`)) output.dataset.status = status;
}

/** A field's default value is the server's text. A floating field is skipped, since updates do not reach it. */
function draw(): void {
  for (const field of all<HTMLTextAreaElement>(`${FIELD}:not(.floating *)`)) {
    const note = noteIn(field);
    if (field.dataset.saves?.split(" ").includes(`${note.writer}:${note.count}`)) note.isAhead = false;
    if (!note.isAhead && !isUnsaved(note) && !isComposing) note.text = note.from = field.defaultValue;
  }
  for (const field of all<HTMLTextAreaElement>(FIELD))
    if (!isComposing || field !== document.activeElement) replaceText(field, noteIn(field).text);
}

function saveIn(wait: number, note: Note): void {
  clearTimeout(timers.get(note));
  timers.set(note, setTimeout(save, wait, note));
}

/** A save that may have arrived is sent again just as it was, and the server knows it by its number. */
async function save(note: Note): Promise<void> {
  if (saving.has(note)) return;
  if (!isUnsaved(note)) return showStatus(note, "Saved");
  if (note.sending === undefined) Object.assign(note, { count: note.count + 1, isAhead: true });
  note.sending ??= note.text;
  const { about, from, sending: text, writer, count } = note;
  storeUnsaved();
  saving.add(note);
  const slow = setTimeout(showStatus, RETRY, note, "Not saved yet");
  const { problem } = await post(`${document.body.dataset.api}/desk`, {
    note: { ...about, text, from, save: { writer, count } },
  });
  clearTimeout(slow);
  saving.delete(note);
  if (!problem) note.from = text;
  if (problem?.code !== "unreachable") note.sending = undefined;
  if (problem && problem.code !== "unreachable") note.isAhead = false;
  if (problem?.code === "too-large") showToast(problem.message);
  storeUnsaved();
  draw();
  showStatus(note, problem ? "Not saved yet" : isUnsaved(note) ? "Saving" : "Saved");
  if (isUnsaved(note)) saveIn(problem ? RETRY : PAUSE, note);
}

export function watchNotes(): void {
  for (const [key, note] of JSON.parse(recall(UNSAVED, "tab") ?? "[]") as [string, Note][]) {
    notes.set(key, note);
    saveIn(0, note);
  }
  on<"input", HTMLTextAreaElement>("input", FIELD, (field) => {
    const note = Object.assign(noteIn(field), { text: field.value });
    storeUnsaved();
    for (const twin of fieldsOf(note)) if (twin !== field) twin.value = note.text;
    showStatus(note, "Saving");
    saveIn(PAUSE, note);
  });
  on<"focusout", HTMLTextAreaElement>("focusout", FIELD, (field) => {
    if (isUnsaved(noteIn(field))) void save(noteIn(field));
  });
  for (const name of ["compositionstart", "compositionend"] as const)
    on(name, FIELD, () => {
      isComposing = name === "compositionstart";
    });
  addEventListener("beforeunload", (event) => {
    if ([...notes.values()].some(isUnsaved)) event.preventDefault();
  });
  document.addEventListener("updated", draw);
  draw();
}
