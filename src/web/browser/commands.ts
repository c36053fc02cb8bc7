import { on, one } from "./dom.js";
import { read, refreshForms, showProblem } from "./forms.js";
import { release } from "./morph.js";
import { announce, type Problem, post } from "./send.js";

const LONGEST_WAIT = 1500;

let inFlight: Promise<unknown> | undefined;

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
  const answer = await post<{ revision: number }>(`${document.body.dataset.api}/${route}`, body);
  if (!answer.problem) await shown(answer.value.revision);
  return answer.problem;
}

export function send(route: string, body: object): Promise<Problem | undefined> {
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

async function press(button: HTMLElement, { detail }: MouseEvent): Promise<void> {
  // The second half of a double click would land on whatever the first half brought.
  if (inFlight || (detail > 1 && button.dataset.command)) return;
  const { command, route = "commands", body } = button.dataset;
  if (!("stay" in button.dataset)) button.closest("dialog")?.close();
  const payload: object = body
    ? JSON.parse(body)
    : { revision: revision(), ...(command && { command: JSON.parse(command) }) };
  const problem = await send(route, payload);
  announce(problem?.code === "stale" ? "The table had just moved on, so that was not done." : problem?.message);
}

async function submit(form: HTMLFormElement): Promise<void> {
  await caughtUp();
  const { route } = form.dataset;
  const problem = await send(route ?? "commands", route ? read(form) : { revision: revision(), command: read(form) });
  showProblem(form, problem);
  if (problem) return;
  announce();
  if (!("stay" in form.dataset)) form.closest("dialog")?.close();
  release(form);
  refreshForms();
}

export function watchCommands(): void {
  on("click", "button[data-command], button[data-route]", (button, event) => void press(button, event));
  on<"submit", HTMLFormElement>("submit", "form.sends", (form, event) => {
    event.preventDefault();
    void submit(form);
  });
  on("click", "#toast", () => announce());
}
