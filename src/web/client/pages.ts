import { all, on, one } from "./dom.js";
import { ignoreDouble, watchDoublePresses } from "./double-press.js";
import { read, refreshForms, showProblem, watchForms } from "./forms.js";
import { watchTextSize } from "./memory.js";
import { post, reportSent, showToast } from "./send.js";
import { watchTerms } from "./tips.js";
import { asOneFile, droppedIn, type Picked, pickedIn } from "./uploads.js";

// Home, set-up and the book.

interface Table {
  links: { console: string };
}

let isStarting = false;

async function start(form: HTMLFormElement): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  ignoreDouble();
  const request = read(form);
  // With nobody ticked the list is absent, which the API would take to mean the ready-made party.
  const isEmpty = all("[data-entry]", form).length > 0 && all("[data-entry]:enabled", form).length === 0;
  const answer = isEmpty
    ? { problem: { code: "invalid", message: "Nobody is in the party. Tick at least one." } }
    : await post<Table>("/api/tables", request);
  isStarting = false;
  showProblem(form, answer.problem);
  if (answer.problem) return;
  reportSent(form);
  location.assign(answer.value.links.console);
}

async function playAlone(request: string): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  const answer = await post<Table>("/api/tables", JSON.parse(request));
  isStarting = false;
  if (answer.problem) showToast(answer.problem.message);
  else location.assign(answer.value.links.console);
}

/** An export says what it is in its first field. */
async function isParty(file: File): Promise<boolean> {
  const start = await new Response(file.slice(0, 200)).text().catch(() => "");
  // UTF-16, as Notepad may save it, has a zero beside each letter.
  return start.split("\0").join("").includes('"dreamscape-party"');
}

async function importFile(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  const route = (await isParty(file)) ? "/api/parties/import" : "/api/tables/import";
  const answer = await post<Table | { id: string }>(route, file);
  input.value = "";
  if (answer.problem) showToast(`${file.name} was not imported. ${answer.problem.message}`);
  else if ("links" in answer.value) location.assign(answer.value.links.console);
  else reloadAt(`party-${answer.value.id}`);
}

function reloadAt(id: string): void {
  location.hash = id;
  history.scrollRestoration = "manual";
  location.reload();
}

/** Renames, copies, deletes or restores a table, a party or an adventure, and shows the list as it then stands. */
async function manage(path: string, body: object): Promise<void> {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  const { problem } = await post(path, body);
  showToast(problem?.message);
  if (problem) document.body.ariaBusy = null;
  // After a deletion, the page shows the bin, where the table can be restored.
  else
    reloadAt(path.endsWith("/delete") ? "bin-title" : /\/part(y|ies)\b/.test(path) ? "parties-title" : "tables-title");
}

async function openStudio(path: string): Promise<void> {
  const answer = await post<{ studio: string }>(path, {});
  if (answer.problem) showToast(answer.problem.message);
  else location.assign(answer.value.studio);
}

/** Makes an adventure and opens it in the studio, or uploads one and shows it in the list. */
async function addGame(form: HTMLFormElement, path: string, body: object): Promise<void> {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  ignoreDouble();
  const answer = await post<{ id: string }>(path, body);
  form.ariaBusy = null;
  showProblem(form, answer.problem);
  if (answer.problem) return;
  form.reset();
  const id = encodeURIComponent(answer.value.id);
  if (body instanceof File) reloadAt(`game-${id}`);
  else location.assign(`/games/${id}/studio`);
}

async function upload(form: HTMLFormElement | null, picked: Picked[]): Promise<void> {
  if (!form || picked.length === 0) return;
  const { upload: replaces, mostFiles, mostBytes, tooMuch = "" } = form.dataset;
  const file = await asOneFile(picked, { files: Number(mostFiles), bytes: Number(mostBytes) });
  form.reset();
  if (!file) showProblem(form, { code: "too-large", message: tooMuch });
  else {
    const query = new URLSearchParams({ name: file.name, ...(replaces && { replaces }) });
    await addGame(form, `/api/games/upload?${query}`, file);
  }
  form.scrollIntoView({ block: "nearest" });
}

function watchDrops(): void {
  const general = one<HTMLFormElement>("#story-form");
  const takes = ({ dataTransfer }: DragEvent): boolean => Boolean(general && dataTransfer?.types.includes("Files"));
  document.addEventListener("dragover", (event) => takes(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const { dataTransfer, target } = event;
    // A table's export has a field of its own to be dropped on.
    if (!dataTransfer || !takes(event) || !(target instanceof Element) || target.matches("#import")) return;
    event.preventDefault();
    const form = target.closest<HTMLFormElement>("[data-upload]") ?? general;
    void droppedIn(dataTransfer).then((picked) => upload(form, picked));
  });
}

// A reload keeps the address's #place, but does not go there. Until the load ends, "auto" would undo the scroll.
if (history.scrollRestoration === "manual") {
  document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: "center" });
  addEventListener("pageshow", () => setTimeout(() => (history.scrollRestoration = "auto")), { once: true });
}
watchDoublePresses();
watchForms();
watchTextSize();
on("click", "button[data-route]", ({ dataset }) => void manage(dataset.route ?? "", {}));
on<"submit", HTMLFormElement>("submit", "form[data-route]", (form, event) => {
  event.preventDefault();
  void manage(form.dataset.route ?? "", read(form));
});
watchTerms();
on<"submit", HTMLFormElement>("submit", "form.starts", (form, event) => {
  event.preventDefault();
  void start(form);
});
on<"change", HTMLInputElement>("change", "#import", (input) => void importFile(input));
on<"change", HTMLInputElement>("change", "[data-upload] input", (input) => void upload(input.form, pickedIn(input)));
watchDrops();
on<"submit", HTMLFormElement>("submit", "#new-adventure", (form, event) => {
  event.preventDefault();
  void addGame(form, "/api/games", read(form));
});
on("click", "[data-solo]", ({ dataset }) => void playAlone(dataset.solo ?? ""));
on("click", "[data-studio]", ({ dataset }) => void openStudio(dataset.studio ?? ""));
on("click", "#toast", () => showToast());
on("click", "[data-blank]", (button) => {
  const entry = button.closest("[data-entry]") ?? document;
  for (const field of all<HTMLInputElement>("input[type=text], input[type=number]", entry)) field.value = "";
  for (const list of all<HTMLSelectElement>("select", entry)) {
    const blank = list.closest<HTMLElement>("[data-cleared]")?.dataset.cleared;
    if (blank !== undefined && [...list.options].some(({ value }) => value === blank)) list.value = blank;
  }
  refreshForms();
});
