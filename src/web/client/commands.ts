import { all, on, one } from "./dom.js";
import { ignoreDouble, watchDoublePresses } from "./double-press.js";
import { hasDraft } from "./drafts.js";
import { read, refreshForms, showProblem } from "./forms.js";
import { resetForm } from "./morph.js";
import { type Problem, post, reportSent, showToast } from "./send.js";

const LONGEST_WAIT = 1500;
const STALE = "The table had just moved on, so that was not done.";

/** Requests go one at a time, each once the screen shows what the last one did. */
let queue: Promise<unknown> = Promise.resolve();
let queued = 0;
/** The revisions on the screen when a pointer last came down, and when the open dialog was opened. */
let revisionAtPress = 0;
let revisionAtOpen = 0;
let revisionAtWarning: number | undefined;

function revision(): number {
  return Number(one("[data-revision]")?.dataset.revision);
}

/** A dialog's command is sent with the revision at which it opened, so that the server can tell if it is stale. */
export function recordDialogOpened(): void {
  if (!one("dialog[open]")) revisionAtOpen = revision();
}

function waitForRevision(wanted: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      document.removeEventListener("updated", check);
      resolve();
    };
    const check = (): void => void (revision() >= wanted && done());
    document.addEventListener("updated", check);
    setTimeout(done, LONGEST_WAIT);
    check();
  });
}

async function deliver(route: string, body: object): Promise<Problem | undefined> {
  const path = route.startsWith("/") ? route : `${document.body.dataset.api}/${route}`;
  const answer = await post<{ revision?: number }>(path, body);
  if (!answer.problem) await waitForRevision(answer.value.revision ?? 0);
  // The user has now seen the new revision, so a second command from the same dialog is not stale.
  if (route === "commands") revisionAtOpen = revision();
  return answer.problem?.code === "stale" && answer.problem.field === "revision"
    ? { ...answer.problem, message: STALE }
    : answer.problem;
}

function send(route: string, body: () => object): Promise<Problem | undefined> {
  queued++;
  document.body.ariaBusy = "true";
  const sending = queue
    .then(() => deliver(route, body()))
    .finally(() => {
      if (--queued === 0) document.body.ariaBusy = null;
    });
  queue = sending;
  return sending;
}

/** `seen` is the revision at which it was chosen. The server refuses it if its prompt has gone since then. */
function sendCommand(command: unknown, seen: number): Promise<Problem | undefined> {
  return send("commands", () => ({ revision: revision(), seen, command }));
}

/** Resolves once the screen shows what the last command did. */
export async function whenIdle(): Promise<void> {
  while (queued > 0) await queue;
}

export async function command(command: unknown): Promise<void> {
  showToast((await sendCommand(command, revision()))?.message);
}

/** Asks first. The dialog's own button then sends the command. */
function warn(warning: string, json: string): void {
  const [dialog, words, anyway] = [one<HTMLDialogElement>("#warning"), one("#warning-words"), one("#anyway")];
  if (!dialog || !words || !anyway) return;
  words.textContent = warning;
  anyway.dataset.command = json;
  recordDialogOpened();
  one<HTMLDialogElement>("dialog[open]")?.close();
  dialog.showModal();
  revisionAtWarning = revision();
}

/** `data-unsent` selects forms that a button would make useless, and it warns only if one of them is half filled in. */
function warningOn({ dataset: { warning, unsent, unsentWarning } }: HTMLElement): string | undefined {
  return unsent && all(`${unsent} *`).some(hasDraft) ? unsentWarning : warning;
}

async function press(button: HTMLElement, { detail }: MouseEvent): Promise<void> {
  const { command: json, route = "", body, stay, repeats } = button.dataset;
  const warning = warningOn(button);
  if (repeats === undefined) ignoreDouble();
  // A repeatable button, such as Undo, needs the revision or page that its last press brings.
  else if (queued > 0) return;
  if (json && warning) return warn(warning, json);

  const dialog = button.closest("dialog");
  const seen = dialog ? revisionAtOpen : detail > 0 ? revisionAtPress : revision();
  if (stay === undefined) dialog?.close();
  const problem = await (json
    ? sendCommand(JSON.parse(json), seen)
    : send(route, () => (body ? JSON.parse(body) : { revision: seen })));
  showToast(problem?.message);
  if (json && !problem) reportSent(button);
}

async function submit(form: HTMLFormElement): Promise<void> {
  if (form.ariaBusy) return;
  ignoreDouble();
  form.ariaBusy = "true";
  const { route, stay } = form.dataset;
  const [fields, dialog] = [read(form), form.closest("dialog")];
  const problem = await (route ? send(route, () => fields) : sendCommand(fields, dialog ? revisionAtOpen : revision()));
  form.ariaBusy = null;
  showProblem(form, problem);
  if (problem) return;
  showToast();
  if (stay === undefined) dialog?.close();
  reportSent(form);
  resetForm(form);
  refreshForms();
}

async function upload(input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (!file || !input.form) return;
  const { upload: route = "", limit, tooLarge = "" } = input.dataset;
  const isTooLarge = file.size > Number(limit);
  showProblem(input.form, isTooLarge ? { code: "too-large", message: tooLarge } : await send(route, () => file));
  input.value = "";
}

export function watchCommands(): void {
  watchDoublePresses();
  document.addEventListener("pointerdown", () => {
    revisionAtPress = revision();
  });
  on("click", "button[data-command], button[data-route]", (button, event) => void press(button, event));
  on<"submit", HTMLFormElement>("submit", "form.sends", (form, event) => {
    event.preventDefault();
    void submit(form);
  });
  on<"change", HTMLInputElement>("change", "input[data-upload]", (input) => void upload(input));
  // A warning applies only to the revision at which it was shown.
  document.addEventListener(
    "updated",
    () => revision() !== revisionAtWarning && one<HTMLDialogElement>("#warning")?.close(),
  );
  on("click", "#toast", () => showToast());
}
