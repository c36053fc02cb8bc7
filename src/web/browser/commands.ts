import { on, one } from "./dom.js";
import { read, refreshForms, showProblem } from "./forms.js";
import { release } from "./morph.js";
import { announce, type Problem, post } from "./send.js";

const LONGEST_WAIT = 1500;
/** Phones do not count taps, so a second one this soon is taken for a slip of the thumb. */
const DOUBLE_TAP = 350;

let inFlight: Promise<unknown> | undefined;
/** Safari does not say which kind of pointer made a click. */
let pointer = "";
let warnedAt: number | undefined;
let lastTap = Number.NEGATIVE_INFINITY;

/** The revision of the screen as it is shown, so that a command is never taken for one on a later screen. */
function revision(): number {
  return Number(one("[data-revision]")?.dataset.revision);
}

function shown(wanted: number): Promise<void> {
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
  const answer = await post<{ revision?: number }>(
    route.startsWith("/") ? route : `${document.body.dataset.api}/${route}`,
    body,
  );
  if (!answer.problem) await shown(answer.value.revision ?? 0);
  return answer.problem;
}

function send(route: string, body: object): Promise<Problem | undefined> {
  const sending = deliver(route, body).finally(() => {
    inFlight = undefined;
    document.body.ariaBusy = null;
  });
  inFlight = sending;
  document.body.ariaBusy = "true";
  return sending;
}

/** Resolves once the screen shows what the last command did. */
export async function caughtUp(): Promise<void> {
  while (inFlight) await inFlight;
}

async function sendAndTell(route: string, body: object): Promise<void> {
  if (inFlight) return;
  const problem = await send(route, body);
  announce(problem?.code === "stale" ? "The table had just moved on, so that was not done." : problem?.message);
}

export function command(command: unknown): Promise<void> {
  return sendAndTell("commands", { revision: revision(), command });
}

/** The second half of a double click or tap would land on whatever the first half brought. */
function isEcho(event: MouseEvent): boolean {
  const isTap = event.detail > 0 && pointer === "touch";
  const isSoon = isTap && event.timeStamp - lastTap < DOUBLE_TAP;
  if (isTap) lastTap = event.timeStamp;
  return isSoon || event.detail > 1;
}

/** A move with a warning is made only from the dialog that gives it. */
function warn(warning: string, json: string): void {
  const [dialog, words, anyway] = [one<HTMLDialogElement>("#warning"), one("#warning-words"), one("#anyway")];
  if (!dialog || !words || !anyway) return;
  words.textContent = warning;
  anyway.dataset.command = json;
  one<HTMLDialogElement>("dialog[open]")?.close();
  dialog.showModal();
  warnedAt = revision();
}

function press(button: HTMLElement, event: MouseEvent): void {
  const { command: json, route = "", body, warning } = button.dataset;
  if (inFlight || (json && isEcho(event))) return;
  if (json && warning) {
    warn(warning, json);
    return;
  }
  if (!("stay" in button.dataset)) button.closest("dialog")?.close();
  void (json ? command(JSON.parse(json)) : sendAndTell(route, body ? JSON.parse(body) : { revision: revision() }));
}

async function submit(form: HTMLFormElement): Promise<void> {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await caughtUp();
  const { route } = form.dataset;
  const problem = await send(route ?? "commands", route ? read(form) : { revision: revision(), command: read(form) });
  form.ariaBusy = null;
  showProblem(form, problem);
  if (problem) return;
  announce();
  if (!("stay" in form.dataset)) form.closest("dialog")?.close();
  release(form);
  refreshForms();
}

async function upload(input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (!file || !input.form) return;
  await caughtUp();
  const { upload: route = "", limit, tooLarge = "" } = input.dataset;
  showProblem(
    input.form,
    file.size > Number(limit) ? { code: "too-large", message: tooLarge } : await send(route, file),
  );
  input.value = "";
}

export function watchCommands(): void {
  document.addEventListener("pointerdown", ({ pointerType }) => {
    pointer = pointerType;
  });
  on("click", "button[data-command], button[data-route]", press);
  on<"submit", HTMLFormElement>("submit", "form.sends", (form, event) => {
    event.preventDefault();
    void submit(form);
  });
  on<"change", HTMLInputElement>("change", "input[data-upload]", (input) => void upload(input));
  // A warning was for the table as it stood.
  document.addEventListener("updated", () => revision() !== warnedAt && one<HTMLDialogElement>("#warning")?.close());
  on("click", "#toast", () => announce());
}
